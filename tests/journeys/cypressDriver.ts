/// <reference types="cypress" />
import type { Driver } from './driver'

const PRESSABLE = 'button, a[href], [role=tab], input[type=radio], input[type=checkbox]'
const FIELDS = 'input, textarea, select'

/** Text as a screen reader gets it. */
function spoken(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? ''
  if ((node as Element).getAttribute?.('aria-hidden') === 'true') return ''
  return [...node.childNodes].map(spoken).join('')
}

function nameOf(element: HTMLElement): string {
  const ids = element.getAttribute('aria-labelledby')?.split(' ')
  const labels = ids?.map((id) => element.ownerDocument.getElementById(id)!) ?? [
    ...((element as HTMLInputElement).labels ?? []),
  ]
  const text = (labels.length > 0 ? labels : [element]).map(spoken).join(' ')
  return (element.getAttribute('aria-label') ?? text).replace(/\s+/g, ' ').trim()
}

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

export const cypressDriver: Driver = {
  visit: (route) => cy.visit(`/#${route}`),
  reload: () => cy.reload(),
  press: (name) => named(PRESSABLE, name).should('not.be.disabled').click({ force: true }),
  type(label, text) {
    named(FIELDS, label).clear()
    if (text) named(FIELDS, label).type(text, LITERAL)
  },
  upload: (label, { name, text }) =>
    cy
      .get('input[type=file]')
      .filter((_, element) => nameOf(element) === label)
      .selectFile({ fileName: name, contents: Cypress.Buffer.from(text) }, { force: true }),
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
