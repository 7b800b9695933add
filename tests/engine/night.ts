import { feat } from '../../src/engine/feats'
import { lobby, tally } from './tally'

/** Tally with an award for the most taps in one match. */
export const prized: typeof tally = {
  ...tally,
  feats: ({ counts, endsAt }) => (endsAt === null ? feat('tapper', Object.entries(counts)) : {}),
  awards: { tapper: ({ best }) => (best > 0 ? [best] : null) },
}

export const match = (lengthMs = 1000, rounds: number | null = null, game = 'tally') => ({
  game,
  settings: { lengthMs },
  rounds,
})

/** A table with Ada, Ben and Cy, and ways to play and read an evening. */
export function night(names?: string[]) {
  const scene = lobby(names, { lengthMs: 1000 }, [prized, { ...prized, id: 'other' }])
  const { world, guests, start, command, room } = scene
  return {
    ...scene,
    /** Starts a match, in which each guest taps so many times, and lets it finish. */
    play(...taps: number[]) {
      start()
      taps.forEach((count, at) => {
        for (let tap = 0; tap < count; tap++) guests[at].client.act('tap')
      })
      world.run(5000)
    },
    end: () => command({ type: 'end', match: room().matches }),
    endEvening: () => command({ type: 'endEvening', after: room().matches }),
    undo: () => command({ type: 'undoRuling', id: room().ledger.rulings.at(-1)!.id }),
    totals: () => guests.map(({ id }) => room().evening[id]),
    statuses: () => room().programme?.items.map(({ status }) => status),
  }
}
