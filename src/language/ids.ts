import type { Messages } from './messages'

export type { Messages }

export type MessageId = keyof Messages

/** A message that needs no parts but these. */
export type IdWith<Parts> = {
  [Id in MessageId]: Parts extends Messages[Id] ? Id : never
}[MessageId]

/** A message with no parts. Tables of words hold these, and are read with `t` when they are shown. */
export type PlainId = IdWith<object>

/** A code with its values, for which there is a message named `<prefix>-<code>`. */
export type Coded<Prefix extends string> = {
  [Id in MessageId]: Under<Prefix, Id, Messages[Id]>
}[MessageId]

type Under<Prefix extends string, Id, Parts> = Id extends `${Prefix}-${infer Code}`
  ? { readonly code: Code } & Parts
  : never
