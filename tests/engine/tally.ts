import * as v from 'valibot'
import { rankByScore, refuse, type Game } from '../../src/engine/game'
import { World } from '../support/world'

interface State {
  counts: Record<string, number>
  secrets: Record<string, number>
  endsAt: number | null
  log: string[]
  brokenView: boolean
}

/** The smallest game that uses the whole contract: tap to count, until the time is up. */
export const tally: Game<{ lengthMs: number; filler: string; notes: string[] }, State, string> = {
  id: 'tally',
  version: 1,
  players: { min: 2, max: 4 },
  resumeDelayMs: 3000,
  settings: v.object({
    lengthMs: v.optional(v.pipe(v.number(), v.minValue(1)), 60_000),
    filler: v.optional(v.string(), ''),
    notes: v.optional(v.array(v.string()), []),
  }),
  actions: v.picklist(['tap', 'stream', 'secret', 'cue', 'refuse', 'throw', 'break-view']),
  setup: ({ lengthMs }) => ({ lengthMs }),
  start: (players, { now, settings }) => ({
    counts: Object.fromEntries(players.map(({ id }) => [id, 0])),
    secrets: {},
    endsAt: now + settings.lengthMs,
    log: [],
    brokenView: false,
  }),
  act(state, { seat }, action, { cue, random }) {
    if (seat === null || !(seat in state.counts)) return refuse('not-playing')
    if (action === 'cue' || action === 'refuse' || action === 'throw') cue(seat, 'ding')
    if (action === 'refuse') return refuse('no')
    if (action === 'throw') throw new Error('A bug in the game')
    if (action === 'cue') return state
    if (action === 'break-view') return { ...state, brokenView: true }
    if (action === 'secret') return { ...state, secrets: { ...state.secrets, [seat]: random() } }
    return { ...state, counts: { ...state.counts, [seat]: state.counts[seat] + 1 } }
  },
  isStream: (action) => action === 'stream',
  nextDeadline: (state) => state.endsAt,
  advance: (state, { now }) => ({ ...state, endsAt: null, log: [...state.log, `ended ${now}`] }),
  presence: (state, seat, change) => ({ ...state, log: [...state.log, `${seat} ${change}`] }),
  view({ counts, secrets, endsAt, log, brokenView }, { seat }, { filler }) {
    if (brokenView) throw new Error('A bug in the view')
    return { counts, endsAt, log, filler, secret: seat === null ? undefined : secrets[seat] }
  },
  isDealtIn: (state, seat) => seat in state.counts,
  finished: (state) => state.endsAt === null,
  standings: (state) => (state.endsAt === null ? rankByScore(state.counts) : []),
}

/** A table with guests in its lobby, and Tally chosen. */
export function lobby(names = ['Ada', 'Ben', 'Cy'], settings = {}, games: Game[] = [tally]) {
  const world = new World(games)
  const guests = names.map((name) => world.join(name))
  const hostRefusals: string[] = []
  world.host.on('refusal', (code) => hostRefusals.push(code))
  const command = (order: Parameters<World['host']['command']>[0]) => {
    world.host.command(order)
    world.run()
  }
  command({ type: 'choose', game: games[0].id, settings })
  const start = (without: string[] = []) =>
    command({ type: 'start', after: world.host.view!.room.matches, without })
  const room = () => world.host.view!.room
  const game = () => world.host.view!.game as State
  return { world, guests, hostRefusals, command, start, room, game }
}

export function playing(...options: Parameters<typeof lobby>) {
  const scene = lobby(...options)
  scene.start()
  return scene
}
