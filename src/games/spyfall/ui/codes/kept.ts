import * as v from 'valibot'
import { readLocal, writeLocal } from '../../../../storage/local'

const KEY = 'spyfall.cards'
/** Long enough for any evening, and gone before the next. */
const LIFE_MS = 18 * 60 * 60 * 1000

const KeptSchema = v.object({
  version: v.literal(1),
  at: v.number(),
  code: v.string(),
  /** The open round's word, and what is crossed off under each word. */
  word: v.nullable(v.string()),
  crossed: v.record(v.string(), v.array(v.number())),
})

/** The last code that this phone scanned, and how far it has got. */
export type Kept = Omit<v.InferOutput<typeof KeptSchema>, 'version' | 'at'>

export async function readKept(): Promise<Kept | undefined> {
  const kept = await readLocal(KEY, KeptSchema)
  return kept && Date.now() - kept.at < LIFE_MS ? kept : undefined
}

export function keep(kept: Kept): Promise<boolean> {
  return writeLocal(KEY, { ...kept, version: 1, at: Date.now() })
}
