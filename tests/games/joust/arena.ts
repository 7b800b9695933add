import type { Who } from '../../../src/engine/game'
import { fighterAt } from '../../../src/games/joust/rules/fighter'
import { joust } from '../../../src/games/joust/rules/game'
import { ROLE_IDS, type RoleId } from '../../../src/games/joust/rules/ids'
import { MODES } from '../../../src/games/joust/rules/modes/list'
import type { Settings } from '../../../src/games/joust/rules/settings'
import type { Fighter } from '../../../src/games/joust/rules/state'
import type { Tempo } from '../../../src/games/joust/rules/speedShift'
import { startMatch, TABLE } from '../../support/rules'

/** What each seat's phone feels. One that is left out lies still, and null sends nothing. */
export type Forces = Record<string, number | null>

export interface ArenaOptions extends Partial<Settings> {
  players?: number
  seed?: number
  /** Holds one phase for the whole round, slow unless told. `drawn` leaves SpeedShift alone. */
  phase?: 'slow' | 'fast' | 'drawn'
  /** The roles of s1, s2 and so on, in place of the deal. */
  cast?: (RoleId | null)[]
  /** The marks of s1, s2 and so on. The others are drawn. */
  marks?: (string | null)[]
}

/** The setting for a deck of just these. */
export const justRoles = (...roles: RoleId[]) => ({
  rolesLeftOut: ROLE_IDS.filter((id) => !roles.includes(id)),
})

const NEVER = 1e9
/** Nothing can be dealt from it, so a test's own cast stands. Such a deck is refused only at the start. */
const EMPTY_DECK = justRoles('beastHunter')
const withAnyDeck: typeof joust = {
  ...joust,
  start: (players, context, played) =>
    joust.start(
      players,
      { ...context, settings: { ...context.settings, ...justRoles('ninja') } },
      played,
    ),
}

/** A match of Joust at the first moment of its first round. */
export function arena({
  players = 2,
  seed,
  phase = 'slow',
  cast,
  marks,
  ...chosen
}: ArenaOptions = {}) {
  const settings = cast ? { gameMode: 'roles', ...EMPTY_DECK, ...chosen } : chosen
  const match = startMatch(cast ? withAnyDeck : joust, { players, seed, settings })

  function round() {
    if (match.state.stage.phase !== 'play') throw new Error('No round is being played')
    return match.state.stage.round
  }

  const game = {
    match,
    round,
    startsAt: 0,
    /** The devices that say twice a second that they are bases. */
    bases: [] as Who[],
    seats: match.players.map(({ id }) => id),
    playing: () => match.state.stage.phase === 'play',
    elapsed: () => match.now - game.startsAt,
    fighter: (seat: string) => fighterAt(round(), seat)!,

    play(who: Parameters<typeof match.view>[0] = TABLE) {
      const view = match.view(who)
      if (view.phase !== 'play') throw new Error(`The phase is ${view.phase}`)
      return view
    },
    me: (seat: string) => game.play(seat).me!,

    damage(seat: string) {
      const { life } = game.fighter(seat)
      return life.is === 'alive' ? life.accumulatedDamage : 100
    },

    setTempo(tempo: Tempo) {
      const stage = { ...match.state.stage, round: { ...round(), tempo } }
      match.state = { ...match.state, stage }
    },

    /** Everyone gets ready, and the countdown runs out. */
    begin() {
      const { stage, number } = match.state
      if (stage.phase !== 'ready') throw new Error('Nobody is getting ready')
      if (cast) {
        const entrants = stage.entrants.map((each, at) => ({
          ...each,
          role: cast[at] ?? null,
          mark: marks?.[at] ?? null,
        }))
        match.state = { ...match.state, stage: { ...stage, entrants } }
      }
      if (MODES[match.state.mode].atBase && game.bases.length === 0) game.addBase(TABLE)
      for (const { seat } of stage.entrants) match.act(seat, { type: 'ready', round: number })
      game.startsAt = round().startsAt
      if (phase !== 'drawn')
        game.setTempo({ fast: phase === 'fast', changedAt: null, until: NEVER })
      while (match.now < game.startsAt) game.pass(Math.min(100, game.startsAt - match.now))
    },

    addBase(who: Who) {
      game.bases.push(who)
      return match.act(who, { type: 'beBase', round: match.state.number, on: true })
    },

    pass(ms: number) {
      match.tick(ms)
      if (match.now % 500 === 0) for (const who of game.bases) match.act(who, { type: 'beat' })
    },

    /** The seats of those who are in the round and fit. */
    where: (fits: (fighter: Fighter) => unknown) =>
      round()
        .fighters.filter(fits)
        .map(({ seat }) => seat),
    scene: () => game.play().scene,
    lock: (seat: string) => match.act(seat, { type: 'away', round: match.state.number }),
    pointsOf: (seats: string[]) =>
      seats.map((seat) => match.state.last!.scores.find((one) => one.seat === seat)!.points),

    read: (seat: string, force: unknown, at = match.now) =>
      match.act(seat, { type: 'move', at, force }),

    /** Sends every phone's readings for this long, or until the round is settled. */
    run(ms: number, forces: Forces = {}) {
      for (let left = ms; left > 0 && game.playing(); left -= 100) {
        game.pass(Math.min(left, 100))
        for (const { id } of match.players) {
          const force = forces[id] === undefined ? 0 : forces[id]
          if (force !== null) game.read(id, force)
        }
      }
    },

    runTo: (elapsedMs: number, forces?: Forces) => game.run(elapsedMs - game.elapsed(), forces),
    finish: (forces?: Forces) => game.run(600_000, forces),

    /** Moves them until the first of them dies. Gives how long that took, or null after a minute. */
    kill(seats: string | string[], force = 17, others: Forces = {}) {
      const [first] = [seats].flat()
      const forces = { ...others, ...Object.fromEntries([seats].flat().map((id) => [id, force])) }
      const from = match.now
      while (game.me(first).health > 0) {
        if (match.now - from >= 60_000) return null
        game.run(100, forces)
      }
      return match.now - from
    },

    board() {
      const view = match.view(TABLE)
      if (view.phase === 'play' || !view.scoreboard) throw new Error('There is no scoreboard')
      return view.scoreboard
    },

    /** One column of the last round's result, in the order of the seats. */
    column: (name: 'points' | 'deaths' | 'rolePoints') =>
      match.state.last!.scores.map((score) => score[name]),
  }

  game.begin()
  return game
}

export const all = (seats: string[], force: number | null): Forces =>
  Object.fromEntries(seats.map((seat) => [seat, force]))

export type Arena = ReturnType<typeof arena>
