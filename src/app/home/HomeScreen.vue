<template>
  <main><h1>Parlour</h1></main>
</template>
