import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'vitest/config'
import { messages } from './build/messages/plugin.ts'
import { words } from './build/words.ts'

// A time-out here only ends a test that hangs. Speed is judged by the benchmark.
const HANG_MS = 120_000

export default defineConfig({
  plugins: [vue(), messages(), words()],
  test: {
    testTimeout: HANG_MS,
    hookTimeout: HANG_MS,
    setupFiles: ['tests/support/inEnglish.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/**/*.test.ts'], exclude: ['**/*.dom.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          include: ['tests/**/*.dom.test.ts'],
          environment: 'happy-dom',
          setupFiles: ['@vitest/web-worker'],
        },
      },
    ],
  },
})
