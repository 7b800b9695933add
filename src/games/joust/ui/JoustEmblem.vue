<template>
  <svg viewBox="0 0 64 64" aria-hidden="true">
    <circle cx="32" cy="32" r="32" fill="var(--accent)" />
    <g fill="var(--on-accent)">
      <path d="M9 9 41 36l-5 5zM55 9 28 41l-5-5z" transform="translate(3.2 3.6) scale(.9)" />
    </g>
    <g fill="none" stroke="var(--on-accent)" stroke-width="3.4" stroke-linecap="round">
      <path d="m38 39 11 11M26 39 15 50m24-4 6-6m-20 6-6-6" />
    </g>
    <rect
      x="24"
      y="18"
      width="16"
      height="27"
      rx="3.5"
      fill="var(--paper)"
      stroke="var(--on-accent)"
      stroke-width="2.6"
    />
    <path d="m33.5 23.5-5 9H32l-1.5 7 5-9H32z" fill="var(--on-accent)" />
  </svg>
</template>
