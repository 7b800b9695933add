/// <reference types="cypress" />
import { journeys } from './all'
import { cypressDriver } from './cypressDriver'

/** Cypress clears cookies and web storage between tests, but leaves IndexedDB. */
async function deleteDatabases() {
  for (const { name } of await indexedDB.databases()) {
    await new Promise((resolve, reject) => {
      Object.assign(indexedDB.deleteDatabase(name!), { onsuccess: resolve, onerror: reject })
    })
  }
}

describe('journeys', () => {
  beforeEach(() => cy.then(deleteDatabases))
  for (const journey of journeys) it(journey.name, () => journey.steps(cypressDriver))
})
