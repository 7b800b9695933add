import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import type { Driver, Journey } from './driver'
import { aim, FIELDS, findNamed, isShown, PRESSABLE } from './inPage'

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf'
const [BACKSPACE, ENTER] = ['\uE003', '\uE007']
const OFTEN = { intervals: [50] }

/** A browser that speaks the W3C's WebDriver protocol. */
export interface WebDriverSession {
  /** A WebDriver command, such as `url`. */
  send(command: string, body: object): Promise<never>
  /** Calls a function in the page. See `inPage`. */
  run(work: (...args) => unknown, ...args: unknown[]): Promise<never>
  /** A folder that it can read. */
  readonly folder: string
  /** The path of the file that the page has saved, once there is one. */
  savedFile(): string | undefined
  afterStep(): Promise<void>
}

/** Every press and key is real input, and every check waits until it holds. */
export async function runJourney(
  journey: Journey['steps'],
  browser: WebDriverSession,
  server: { url: string; stop(): Promise<void> },
) {
  const { run } = browser
  const act = (source: object) => browser.send('actions', { actions: [source] })

  async function found(what: unknown, look: () => unknown) {
    let value
    await expect
      .poll(async () => (value = await look()), { message: `${what}`, ...OFTEN })
      .toBeTruthy()
    return value
  }
  const holds = (what: unknown, look: () => unknown) =>
    expect.poll(look, { message: `${what}`, ...OFTEN })

  async function click(selector: string, name: string | RegExp) {
    const point = await found(name, () => run(aim, selector, name))
    const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }))
    await act({
      id: 'mouse',
      type: 'pointer',
      actions: [{ type: 'pointerMove', ...point }, ...presses],
    })
  }

  function keys(text: string) {
    const actions = [...text.replaceAll('\n', ENTER)].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    )
    return act({ id: 'keyboard', type: 'key', actions })
  }

  async function type(label: string, text: string) {
    await click(FIELDS, label)
    await run(() => (document.activeElement as HTMLInputElement).select())
    // No key makes an emoji, so those go in as a phone's keyboard puts them.
    if (/^[ -~\n]*$/.test(text)) await keys(BACKSPACE + text)
    else await run((text) => document.execCommand('insertText', false, text), text)
  }

  async function upload(label: string, path: string) {
    const field = await found(label, () => run(findNamed, 'input[type=file]', label))
    await browser.send(`element/${field[ELEMENT]}/value`, { text: path })
  }

  const textsOf = (id: string) =>
    run((id) => {
      const all = [...document.querySelectorAll(`[data-testid="${id}"]`)]
      return all.filter(isShown).map(({ textContent }) => textContent!.trim())
    }, id)

  async function typeWords(label: string) {
    await found(label, () =>
      run((...args) => (findNamed(...args)?.focus(), findNamed(...args)), FIELDS, label),
    )
    while ((await textsOf('result')).length === 0) {
      const before = await textsOf('word')
      if (before.length === 0) continue
      await keys(`${before[0]} `)
      await holds('the next word', () => textsOf('word')).not.toEqual(before)
    }
  }

  async function shows(text: string | RegExp) {
    const all: string = await run(() => document.body.innerText.replace(/\s+/g, ' '))
    return typeof text === 'string'
      ? all.toLowerCase().includes(text.toLowerCase())
      : text.test(all)
  }

  const verbs: { [Verb in keyof Driver]: (...args: Parameters<Driver[Verb]>) => Promise<unknown> } =
    {
      visit: (route) => browser.send('url', { url: `${server.url}#${route}` }),
      reload: () => browser.send('refresh', {}),
      loseServer: () => server.stop(),
      press: (name) => click(PRESSABLE, name),
      type,
      upload(label, { name, text }) {
        writeFileSync(join(browser.folder, name), text)
        return upload(label, join(browser.folder, name))
      },
      uploadSaved: async (label) => upload(label, await found('a saved file', browser.savedFile)),
      typeWords,
      see: (text) => holds(text, () => shows(text)).toBe(true),
      seeNo: (text) => holds(text, () => shows(text)).toBe(false),
      seeTestId: (id) => holds(id, () => textsOf(id)).not.toEqual([]),
      seeValue: (label, value) =>
        holds(label, () => run((...args) => findNamed(...args)?.['value'], FIELDS, label)).toBe(
          value,
        ),
      seeChecked: (name, checked) =>
        holds(name, () =>
          run(
            (...args) => findNamed(...args)?.matches(':checked, [aria-checked=true]'),
            PRESSABLE,
            name,
          ),
        ).toBe(checked),
    }

  const steps: (() => Promise<unknown>)[] = []
  const queued = Object.entries(verbs).map(
    ([name, verb]: [string, (...args) => Promise<unknown>]) => [
      name,
      (...args) => steps.push(() => verb(...args)),
    ],
  )
  journey(Object.fromEntries(queued))
  for (const step of steps) {
    await step()
    await browser.afterStep()
  }
}
