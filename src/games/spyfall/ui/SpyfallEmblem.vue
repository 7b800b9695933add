<template>
  <svg viewBox="0 0 64 64" width="1em" height="1em" fill="currentColor" aria-hidden="true">
    <path d="M17 23 21 9c.6-2 2.6-3 4.5-2.3L32 9l6.5-2.3C40.4 6 42.4 7 43 9l4 14z" />
    <rect x="5" y="26" width="54" height="5" rx="2.5" />
    <path d="M15 35h34v3a7.5 7.5 0 0 1-15 .5h-4a7.5 7.5 0 0 1-15-.5z" />
    <path d="M8 47l22 6-3 7H13zM56 47l-22 6 3 7h14z" />
  </svg>
</template>
