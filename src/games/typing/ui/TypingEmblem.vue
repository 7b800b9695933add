<template>
  <svg
    viewBox="0 0 64 64"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    <path d="M19 27V8h26v19M25 15h14M25 21h8M5 27h54M5 24v6M59 24v6" />
    <path
      d="M13 33h38l5 19a3 3 0 0 1-3 4H11a3 3 0 0 1-3-4z"
      fill="currentColor"
      fill-opacity="0.2"
    />
    <path
      d="M20 39h0M28 39h0M36 39h0M44 39h0M16 45h0M24 45h0M32 45h0M40 45h0M48 45h0"
      stroke-width="4"
    />
    <path d="M23 51h18" />
  </svg>
</template>
