import * as v from 'valibot'
import { refTo } from '../engine/content'
import { HOLD_TAP_MS, MAX_CONTENT_CHARACTERS } from '../engine/limits'
import type { Timers } from './platform'
import type { RoomClient } from './roomClient'

/** Well under the rate of frames that a host allows. */
export const PIECE_EVERY_MS = 40
const ASK_AGAIN_MS = 1000
const PATIENCE_MS = 2 * HOLD_TAP_MS

export const PieceSchema = v.object({
  t: v.literal('piece'),
  id: v.string(),
  from: v.number(),
  text: v.string(),
  more: v.boolean(),
})

/** Fetches the JSON of a gift, through gaps in the link. Gives null if the host stops sending it. */
export function fetchContent(
  client: RoomClient,
  id: string,
  timers: Timers,
): Promise<string | null> {
  return new Promise((resolve) => {
    let [text, heardAt] = ['', timers.now()]
    let cancel = (): void => undefined

    function finish(whole: string | null): void {
      cancel()
      stopListening()
      resolve(whole)
    }
    function askAfter(ms: number): void {
      cancel()
      cancel = timers.after(ms, () => {
        if (timers.now() - heardAt > PATIENCE_MS) return finish(null)
        client.aside({ t: 'want', id, from: text.length })
        askAfter(ASK_AGAIN_MS)
      })
    }
    const stopListening = client.on('aside', (piece) => {
      if (!v.is(PieceSchema, piece) || piece.id !== id || piece.from !== text.length) return
      text += piece.text
      if (piece.text) heardAt = timers.now()
      if (piece.more && text.length < MAX_CONTENT_CHARACTERS) askAfter(PIECE_EVERY_MS)
      else finish(refTo(text).$content === id ? text : null)
    })
    askAfter(0)
  })
}
