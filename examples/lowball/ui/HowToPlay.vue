<template>
  <p>Everyone picks a number in secret. The lowest number that only one player picked wins.</p>
</template>
