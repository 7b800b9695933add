import { defineConfig } from 'cypress'

// scripts/cypress.js starts the launcher, and passes its address as the base URL.
export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 844,
  defaultCommandTimeout: 30_000,
  fixturesFolder: false,
  screenshotsFolder: 'test-results/cypress',
  downloadsFolder: 'test-results/cypress-downloads',
  e2e: { specPattern: 'tests/journeys/*.cy.ts', supportFile: false },
})
