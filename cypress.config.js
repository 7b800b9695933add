import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'cypress'

// scripts/cypress.js starts the launcher, and passes its address as the base URL.
export default defineConfig({
  viewportWidth: 390,
  viewportHeight: 844,
  defaultCommandTimeout: 45_000,
  fixturesFolder: false,
  screenshotsFolder: 'test-results/cypress',
  downloadsFolder: 'test-results/cypress-downloads',
  e2e: {
    specPattern: 'tests/journeys/*.cy.ts',
    supportFile: false,
    setupNodeEvents(on, { downloadsFolder }) {
      on('task', { savedFile: () => join(downloadsFolder, readdirSync(downloadsFolder)[0]) })
    },
  },
})
