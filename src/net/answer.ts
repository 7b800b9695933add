import type { Description } from './description'
import type { End, MakeEnd } from './direct'
import type { Link } from './link'
import { offerId, writePairingCode } from './pairingCode'

export interface AnswerListener {
  /** Null where this device has no address. */
  code(answer: string | null): void
  link(link: Link): void
  /** The browser has stopped waiting for the other end. */
  failed?(): void
}

/** Answers an offer, and waits for its link. Gives the way to stop waiting. */
export function answerOffer(
  { makeEnd, room }: { makeEnd: MakeEnd; room: string },
  offer: Description,
  on: AnswerListener,
): () => void {
  let end: End | undefined
  let stopped = false

  async function answer(): Promise<Link | null> {
    end = makeEnd()
    end.onFailed = () => on.failed?.()
    const description = await end.answer(offer)
    if (stopped) return null
    if (description.addresses.length === 0) throw new Error('This device has no address')
    on.code(writePairingCode({ kind: 'answer', description, offer: offerId(offer), room }))
    return end.opened
  }

  answer().then(
    (link) => link && on.link(link),
    () => {
      end?.close()
      if (!stopped) on.code(null)
    },
  )
  return () => {
    stopped = true
    end?.close()
  }
}
