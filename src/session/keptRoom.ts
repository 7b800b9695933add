import * as v from 'valibot'
import type { Kept } from '../moving/ground'
import { CheckpointSchema } from '../moving/keeper'
import { readLocal, writeLocals } from '../storage/local'
import { forgetCheckpoint, standInKeys, type Seat } from './seats'

const VERSION = 1

const RowSchema = v.object({ version: v.literal(VERSION), checkpoint: CheckpointSchema })
const ContentRowSchema = v.object({
  version: v.literal(VERSION),
  content: v.record(v.string(), v.string()),
})

/** The checkpoint that this seat's device held as a stand-in. */
export async function readKept(seat: Seat): Promise<Kept | null> {
  const keys = standInKeys(seat)
  const row = await readLocal(keys.checkpoint, RowSchema)
  if (!row) return null
  const { content = {} } = (await readLocal(keys.content, ContentRowSchema)) ?? {}
  return { checkpoint: row.checkpoint, content }
}

/** Saves each checkpoint as it comes. The content is large, and is written only when it differs. */
export function keptWriter(seat: Seat): (kept: Kept | null) => void {
  const keys = standInKeys(seat)
  let written: string | null = null
  return (kept) => {
    const ids = kept && Object.keys(kept.content).join()
    const isNews = ids !== written
    written = ids
    if (!kept) return void forgetCheckpoint(seat)
    const { checkpoint, content } = kept
    void writeLocals({
      [keys.checkpoint]: { version: VERSION, checkpoint },
      ...(isNews && { [keys.content]: { version: VERSION, content } }),
    }).then((lasts) => lasts || (written = null))
  }
}
