/** A message as the build compiles it from Fluent. In its text, `{name}` stands for a part. */
export type Message = string | readonly (string | Choice)[]

/** The part that decides, and a message for each case. The default is under `*`. */
export type Choice = readonly [
  part: string,
  cases: Readonly<Record<string, Message>>,
  kind?: 'ordinal',
]

export type Part = string | number

export type Parts = Readonly<Record<string, Part>>

/** What filling in a message needs to know of its language. */
export interface Grammar {
  category(count: number, kind?: 'ordinal'): string
  show(part: Part, name: string): string
}

export function fill(message: Message, parts: Parts, grammar: Grammar): string {
  if (typeof message === 'string') {
    return message.replace(/\{(\w+)\}/g, (place, name: string) => {
      const part = parts[name]
      return part === undefined ? place : grammar.show(part, name)
    })
  }
  return message
    .map((piece) => (typeof piece === 'string' ? piece : choose(piece, parts, grammar)))
    .map((piece) => fill(piece, parts, grammar))
    .join('')
}

function choose([name, cases, kind]: Choice, parts: Parts, grammar: Grammar): Message {
  const part = parts[name]
  const under = (key: unknown): Message | undefined =>
    Object.hasOwn(cases, String(key)) ? cases[String(key)] : undefined
  const plural = typeof part === 'number' ? under(grammar.category(part, kind)) : undefined
  return under(part) ?? plural ?? cases['*'] ?? ''
}
