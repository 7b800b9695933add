/// <reference types="cypress" />
import type { Driver } from './driver'
import { FIELDS, nameOf, PRESSABLE } from './inPage'

function named(selector: string, name: string | RegExp) {
  const fits = (text: string) => (typeof name === 'string' ? text === name : name.test(text))
  return cy
    .get(selector)
    .filter((_, element) => element.checkVisibility() && fits(nameOf(element)))
    .should('have.length', 1)
}

function expectText(text: string | RegExp, shown: boolean) {
  cy.get('body').should(([body]) => {
    const all = body.innerText.replace(/\s+/g, ' ')
    const found =
      typeof text === 'string' ? all.toLowerCase().includes(text.toLowerCase()) : text.test(all)
    expect(found, `"${text}" is on screen`).to.equal(shown)
  })
}

const LITERAL = { parseSpecialCharSequences: false }
const byTestId = (id: string) => `[data-testid="${id}"]`

function typeWords(label: string) {
  const wordsIn = (body: JQuery) => body.find(byTestId('word')).text()
  cy.get(`${byTestId('word')}, ${byTestId('result')}`)
  cy.get('body').then((body) => {
    if (body.find(byTestId('result')).length > 0) return
    const before = wordsIn(body)
    const word = body.find(byTestId('word')).first().text().trim()
    named(FIELDS, label).type(`${word} `, { ...LITERAL, force: true })
    cy.get('body').should((after) => expect(wordsIn(after)).not.to.equal(before))
    typeWords(label)
  })
}

function upload(label: string, file: Cypress.FileReference) {
  cy.get('input[type=file]')
    .filter((_, element) => nameOf(element) === label)
    .selectFile(file, { force: true })
}

export const cypressDriver: Driver = {
  visit: (route) => cy.visit(`/#${route}`),
  reload: () => cy.reload(),
  loseServer: () => cy.intercept('**', { forceNetworkError: true }),
  press: (name) => named(PRESSABLE, name).should('not.be.disabled').click({ force: true }),
  type(label, text) {
    named(FIELDS, label).clear()
    if (text) named(FIELDS, label).type(text, LITERAL)
  },
  upload: (label, { name, text }) =>
    upload(label, { fileName: name, contents: Cypress.Buffer.from(text) }),
  uploadSaved: (label) => cy.task<string>('savedFile').then((path) => upload(label, path)),
  typeWords,
  see: (text) => expectText(text, true),
  seeNo: (text) => expectText(text, false),
  seeTestId: (id) => cy.get(byTestId(id)).should('be.visible'),
  seeValue: (label, value) => named(FIELDS, label).should('have.value', value),
  seeChecked: (name, checked) =>
    named(PRESSABLE, name).should(([element]) => {
      expect(element.matches(':checked, [aria-checked=true]')).to.equal(checked)
    }),
}
