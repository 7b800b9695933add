import * as v from 'valibot'
import { MaybeNum, Num, type Infer } from '../../../kit/rules/schemas'
import type { Round } from '../state'
import { membersOf, teamsIn } from '../teams'
import { MAX_BASES } from '../tuning'
import type { Mode } from './mode'
import { bestMember } from './sides'

export const POINTS_TO_WIN = 20
const POINT_EVERY_MS = 5000

const StandingSchema = v.object({
  points: v.array(v.object({ team: Num, points: Num })),
  /** The team that has each base. */
  holders: v.array(MaybeNum),
})
export type Standing = Infer<typeof StandingSchema>

interface Own {
  readonly standing: Standing
  /** For each base, how long its team has held it since it took it or last scored. */
  readonly heldMs: readonly number[]
}

function withItem<Item>(items: readonly Item[], at: number, item: Item): Item[] {
  return items.map((old, index) => (index === at ? item : old))
}

function pointsOf({ own }: Round<Own>, team: number | null): number {
  return own.standing.points.find((one) => one.team === team)?.points ?? 0
}

function teamsLeft({ fighters }: Round): number[] {
  return teamsIn(fighters.filter(({ forfeit }) => !forfeit))
}

/** Time counts only as the base vouches for it, so one that is cut off scores nothing. */
function hold({ standing, heldMs }: Own, base: number, ms: number): Own {
  const holder = standing.holders[base] ?? null
  if (holder === null) return { standing, heldMs }
  const held = (heldMs[base] ?? 0) + ms
  const points = standing.points.map((one) =>
    one.team === holder ? { ...one, points: one.points + 1 } : one,
  )
  return {
    standing: held < POINT_EVERY_MS ? standing : { ...standing, points },
    heldMs: withItem(heldMs, base, held % POINT_EVERY_MS),
  }
}

export const domination: Mode<Own, Standing> = {
  minPlayers: 4,
  teamChoices: [2, 3, 4],
  lastsMs: () => 300_000,
  respawnMs: 10_000,
  start(round) {
    const points = teamsIn(round.fighters).map((team) => ({ team, points: 0 }))
    const holders = Array.from({ length: MAX_BASES }, () => null)
    return { ...round, own: { standing: { points, holders }, heldMs: holders.map(() => 0) } }
  },
  atBase(round, { base, heardMs, takenBy }) {
    const own = hold(round.own, base, heardMs)
    // A base cannot tell whose finger it was, but it was not a living player's if there is none.
    const canTake = membersOf(round.fighters, takenBy).some(({ life }) => life.is === 'alive')
    if (!canTake || own.standing.holders[base] === takenBy) return { ...round, own }
    const standing = { ...own.standing, holders: withItem(own.standing.holders, base, takenBy) }
    return { ...round, own: { standing, heldMs: withItem(own.heldMs, base, 0) } }
  },
  decided: (round) =>
    teamsLeft(round).length <= 1 ||
    round.own.standing.points.some(({ points }) => points >= POINTS_TO_WIN),
  // A team cannot keep its lead by all walking off.
  merit: (round) => (fighter) =>
    teamsLeft(round).some((team) => team === fighter.team) ? pointsOf(round, fighter.team) : -1,
  teamMerit: bestMember,
  tally: (round, { team }) => pointsOf(round, team),
  scene: { shape: StandingSchema, of: ({ own }) => own.standing },
}
