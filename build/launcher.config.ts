import { defineConfig } from 'vite'
import { messages } from './messages/plugin.ts'

/** Builds the `parlour` command. Its packages are bundled in, so an install fetches no others. */
export default defineConfig({
  plugins: [messages()],
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    license: { fileName: 'LICENSES.md' },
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
