import type { Choice, Message } from '../../src/language/message.ts'

const COUNTING_CASE = /^(\d+|zero|one|two|few|many)$/

export function choicesIn(message: Message): Choice[] {
  if (typeof message === 'string') return []
  return message.flatMap((piece) =>
    typeof piece === 'string' ? [] : [piece, ...Object.values(piece[1]).flatMap(choicesIn)],
  )
}

/** The text of every case. */
export function textsIn(message: Message): string[] {
  if (typeof message === 'string') return [message]
  return message.flatMap((piece) =>
    typeof piece === 'string' ? [piece] : Object.values(piece[1]).flatMap(textsIn),
  )
}

/** The parts that the message shows, in any of its cases. */
export function shownParts(message: Message): Set<string> {
  const places = textsIn(message).flatMap((text) => [...text.matchAll(/\{(\w+)\}/g)])
  return new Set(places.map(([, name = '']) => name))
}

/** Those that it shows, and those that choose among its cases. */
export function allParts(message: Message): Set<string> {
  return new Set([...shownParts(message), ...choicesIn(message).map(([part]) => part)])
}

export function namedCases([, cases]: Choice): string[] {
  return Object.keys(cases).filter((key) => key !== '*')
}

/** It chooses by a number, and not by a word. */
export function isCounting(choice: Choice): boolean {
  return namedCases(choice).every((key) => COUNTING_CASE.test(key))
}
