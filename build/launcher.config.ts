import { defineConfig } from 'vite'

/** Builds the `parlour` command. Its packages stay outside, as the project's `dependencies`. */
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: 'src/launcher/main.ts',
    outDir: 'dist-launcher',
    target: 'node20',
    rolldownOptions: {
      output: {
        entryFileNames: 'parlour.js',
        chunkFileNames: '[name].js',
        banner: (chunk) => (chunk.isEntry ? '#!/usr/bin/env node' : ''),
      },
    },
  },
})
