import { answerOffer } from './answer'
import { makeDirectEnd } from './direct'
import { GuestPairer } from './guestPairer'
import type { Link } from './link'
import { readPairingCode } from './pairingCode'
import { spareMaker } from './spare'
import { wait } from './wait'

/** Longer than any browser that is known to give a waiting spare up takes to do so. */
const SPARE_WAIT_MS = 16_000
const OPEN_MS = 10_000
const ROOM = '000000'
const GREETING = 'hello'

/** Given the way to report each end's link, it begins to connect, and gives the way to stop. */
type Connect = (onLink: (link: Link) => void) => () => void

/** Whether this device pairs with itself, by the same two codes as with another. */
export function pairsWithItself(signal: AbortSignal): Promise<boolean> {
  return carriesFrames(OPEN_MS, signal, (onLink) => {
    let stopAnswering: (() => void) | undefined
    const pairer = new GuestPairer({
      ...{ makeEnd: makeDirectEnd, room: () => null, onLink, onUnreachable() {} },
      onStep(step) {
        const offer = step.is === 'showing' && readPairingCode(step.code)
        if (typeof offer !== 'object' || stopAnswering) return
        stopAnswering = answerOffer({ makeEnd: makeDirectEnd, room: ROOM }, offer.description, {
          code: (answer) => answer && pairer.read(answer),
          link: onLink,
        })
      },
    })
    void pairer.start()
    return () => {
      pairer.close()
      stopAnswering?.()
    }
  })
}

/** Whether a spare link still opens after a wait, as a host's or a stand-in's must. */
export function keepsSpares(signal: AbortSignal): Promise<boolean> {
  return carriesFrames(SPARE_WAIT_MS + OPEN_MS, signal, (link) => {
    const maker = spareMaker(makeDirectEnd, () => ROOM)
    let stopAnswering: (() => void) | null = null
    const spare = maker.offer({
      link,
      code(offer) {
        stopAnswering = maker.answer(offer, { link, code: (text) => text && spare.hear(text) })
      },
    })
    const timer = setTimeout(() => spare.open(), SPARE_WAIT_MS)
    return () => {
      clearTimeout(timer)
      spare.close()
      stopAnswering?.()
    }
  })
}

async function carriesFrames(ms: number, signal: AbortSignal, connect: Connect): Promise<boolean> {
  const links: Link[] = []
  const over = new AbortController()
  let heard = false
  signal.addEventListener('abort', () => over.abort(), { signal: over.signal })
  const stop = connect((link) => {
    link.onFrame((frame) => (heard ||= frame === GREETING) && over.abort())
    if (links.push(link) === 2) link.send(GREETING)
  })
  await wait(ms, over.signal)
  over.abort()
  stop()
  for (const link of links) link.close()
  return heard
}
