import { defineConfig } from '@playwright/test'
import { launchOptions } from './tests/support/browser'

// A time-out here only ends a test that hangs. Tests with a time bound measure it themselves.
const STEP_HANG_MS = 45_000
const TEST_HANG_MS = 360_000
const LONG_TEST_HANG_MS = 900_000

/** Suites that have a command of their own, and take one test at a time. */
const APART = ['network', 'webkit', 'firefox', 'stress', 'package', 'screenshots']

export default defineConfig({
  testMatch: '*.spec.ts',
  timeout: TEST_HANG_MS,
  expect: { timeout: STEP_HANG_MS },
  workers: Number(process.env.PARLOUR_WORKERS ?? 2),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    actionTimeout: STEP_HANG_MS,
    navigationTimeout: STEP_HANG_MS,
  },
  projects: [
    {
      name: 'browser',
      testDir: 'tests',
      testIgnore: APART.map((name) => `**/tests/${name}/**`),
      outputDir: 'test-results/browser',
    },
    ...APART.map((name) => ({
      name,
      testDir: `tests/${name}`,
      outputDir: `test-results/${name}`,
      timeout: LONG_TEST_HANG_MS,
      workers: 1,
    })),
  ],
})
