import * as v from 'valibot'
import { Refusal, type Game, type PresenceChange, type Who } from '../../src/engine/game'
import type { Player } from '../../src/engine/player'
import { seededRandom } from './random'

export const TABLE: Who = { seat: null, steers: true }
export const SPECTATOR: Who = { seat: null, steers: false }

/** The player in seat `s<number>`. */
export function makePlayer(number: number, changes: Partial<Player> = {}): Player {
  const basics = { id: `s${number}`, name: `Player ${number}`, number }
  return {
    ...basics,
    kind: 'device',
    presence: 'present',
    sittingOut: false,
    outdated: false,
    carrier: null,
    easier: false,
    large: false,
    language: null,
    ...changes,
  }
}

export function makePlayers(count: number): Player[] {
  return Array.from({ length: count }, (_, index) => makePlayer(index + 1))
}

export function deepFreeze<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value
  Object.values(Object.freeze(value)).forEach(deepFreeze)
  return value
}

const asWho = (who: string | Who): Who =>
  typeof who === 'string' ? { seat: who, steers: false } : who

/** Plays a game's rules as the room does, on a hand-moved clock. States are frozen. */
export function startMatch<Settings, State, Action, View, Cue>(
  game: Game<Settings, State, Action, View, Cue>,
  options: { players: number | Player[]; settings?: unknown; seed?: number; now?: number },
) {
  const random = seededRandom(options.seed ?? 1)
  const settings = deepFreeze(v.parse(game.settings, options.settings ?? {}))

  const match = {
    state: undefined as State,
    settings,
    now: options.now ?? 0,
    paused: false,
    players: typeof options.players === 'number' ? makePlayers(options.players) : options.players,
    cues: [] as { audience: string; cue: Cue }[],

    /** Gives the refusal's code, or null. An action that the schema refuses is `bad-action`. */
    act(who: string | Who, input: unknown): string | null {
      const action = v.safeParse(game.actions, input)
      if (!action.success) return 'bad-action'
      return step((context) => game.act(match.state, asWho(who), action.output, context))
    },

    tick(ms: number) {
      const end = match.now + ms
      for (let passed = 0; ; passed++) {
        const deadline = game.nextDeadline(match.state)
        if (deadline === null || deadline > end) break
        if (passed > 100_000) throw new Error('The game does not move its deadline on')
        step((context) => game.advance(match.state, { ...context, now: deadline }))
      }
      match.now = end
    },

    view: (who: string | Who): View => game.view(match.state, asWho(who), settings),

    /** As the room does it: `from` is gone by then, and leaves afterwards. */
    merge(from: string, into: string) {
      match.players = match.players
        .filter(({ id }) => id !== from)
        .map((player) => (player.id === into ? { ...player, presence: 'present' } : player))
      step((context) => game.merge!(match.state, from, into, context))
      match.presence(from, 'left')
    },

    presence(seat: string, change: PresenceChange) {
      const presence = change === 'dropped' ? 'dropped' : 'present'
      match.players =
        change === 'joined'
          ? [...match.players.filter(({ id }) => id !== seat), makePlayer(Number(seat.slice(1)))]
          : match.players
              .filter(({ id }) => change !== 'left' || id !== seat)
              .map((player) => (player.id === seat ? { ...player, presence } : player))
      step((context) => game.presence(match.state, seat, change, context))
    },
  }

  function step(run: (context: Parameters<typeof game.advance>[1]) => State | Refusal) {
    const cues: typeof match.cues = []
    const { now, paused, players } = match
    const cue = (audience: string, cue: Cue) => void cues.push({ audience, cue })
    const state = run({ now, paused, players, settings, random, cue })
    if (state instanceof Refusal) return state.code
    match.state = deepFreeze(state)
    match.cues.push(...cues)
    return null
  }

  const refused = step((context) => game.start(match.players, context, []))
  if (refused !== null) throw new Error(`The start was refused: ${refused}`)
  return match
}
