import { Hub } from '../../src/engine/hub/hub'
import { PROTOCOL_VERSION } from '../../src/engine/protocol'
import { openRoom } from '../../src/engine/room/open'
import { update, type Member } from '../../src/engine/room/state'
import { joust } from '../../src/games/joust/rules/game'
import { ROUND_MODE_IDS, type RoundModeId } from '../../src/games/joust/rules/ids'
import type { State } from '../../src/games/joust/rules/state'
import { baseAction, forceOf, READING_MS } from '../joustMotion'
import type { Measure } from '../measure'
import { rounded, spread } from '../statistics'
import { seededRandom } from '../../tests/support/random'

const SPECTATORS = 10
const WARM_UP_TICKS = 300
const TICKS = 1000
const HOST_LINK = 0

/** Seats are put in directly, since the room's door lets in no more than twenty. */
function member(index: number, players: number): Member {
  const watching = index > players
  return {
    id: `s${index}`,
    token: String(index).padStart(32, '0'),
    carrier: null,
    pages: [],
    name: `Player ${index}`,
    number: watching ? null : index,
    kind: 'device',
    presence: 'present',
    sittingOut: false,
    watching,
    games: null,
    ...{ arrival: index, heardAfter: 0, claim: null, outside: false, keepsake: null },
    ...{ wantedName: null, named: true, easier: false, large: false, language: null, knows: [] },
  }
}

/** The host's whole work for each tick: reading the frames, the rules, views, patches and JSON. */
function timeTicks(players: number, gameMode: RoundModeId = 'death-count'): number[] {
  const game = { ...joust, players: { min: 2, max: players } }
  const onFault = (error: unknown): never => {
    throw error
  }
  const room = openRoom({ games: [game], random: seededRandom(1), onFault })
  const members = Array.from({ length: players + SPECTATORS }, (_, at) => member(at + 1, players))
  update(room, { members })
  let sent = 0
  const hub = new Hub(room, {
    admitted() {},
    send: () => void sent++,
    close: () => onFault('A link was closed'),
  })
  const say = (link: number, frame: unknown, at = 0): void =>
    hub.receive(link, JSON.stringify(frame), at)

  hub.open(HOST_LINK, true, 0)
  say(HOST_LINK, { t: 'attach', as: 'table' })
  for (const [at, { token, name }] of members.entries()) {
    hub.open(at + 1, false, 0)
    say(at + 1, {
      t: 'hello',
      protocol: PROTOCOL_VERSION,
      token,
      name,
      page: 'page',
      games: { joust: joust.version },
      standsIn: true,
    })
  }
  const settings = { gameMode, roundDuration: 300, roundCount: 1, sensitivity: 'low' }
  say(HOST_LINK, { t: 'command', command: { type: 'choose', game: game.id, settings } })

  /** Begins another match whenever one has ended. Gives the present one, and when its play begins. */
  function keepPlaying(at: number): { match: number; startsAt: number } {
    const { match, matches } = room.state
    const { stage } = (match?.state ?? {}) as Partial<State>
    if (stage?.phase === 'play') return { match: matches, startsAt: stage.round.startsAt }
    const act = (link: number, action: object): void =>
      say(link, { t: 'act', match: matches + 1, action }, at)
    say(HOST_LINK, { t: 'command', command: { type: 'start', after: matches } }, at)
    act(HOST_LINK, { type: 'beBase', round: 1, on: true })
    for (let link = 1; link <= players; link++) act(link, { type: 'ready', round: 1 })
    return keepPlaying(at)
  }

  const times = []
  for (let tick = 1; times.length < WARM_UP_TICKS + TICKS; tick++) {
    const { match, startsAt } = keepPlaying(tick * READING_MS)
    // The phones' frames are spread over the tick, and each answers a ping once a second.
    const frames = members.flatMap(({ watching }, index) => {
      const at = tick * READING_MS + Math.floor((index * READING_MS) / members.length)
      const action = { type: 'move', at, force: forceOf(index, at) }
      const all = [!watching && { t: 'act', match, action }, tick % 10 === 0 && { t: 'pong', at }]
      return all.filter(Boolean).map((frame) => [index + 1, JSON.stringify(frame), at] as const)
    })
    const atBase = baseAction(tick * READING_MS)
    const started = performance.now()
    if (atBase) say(HOST_LINK, { t: 'act', match, action: atBase }, tick * READING_MS)
    for (const [link, frame, at] of frames) {
      if (hub.nextTick() < at) hub.tick(hub.nextTick())
      hub.receive(link, frame, at)
    }
    if (tick * READING_MS >= startsAt) times.push(performance.now() - started)
  }
  if (sent < TICKS * SPECTATORS * 0.25) throw new Error('The round was not played')
  return times.slice(WARM_UP_TICKS)
}

export const tick: Measure = async () => {
  const [twenty, two, many] = [20, 2, 200].map((players) => spread(timeTicks(players)))
  const modes = ROUND_MODE_IDS.map((mode) => ({ mode, ...spread(timeTicks(20, mode)) }))
  const costliest = modes.reduce((worst, one) => (one.p95 > worst.p95 ? one : worst))
  const perPerson = (ms: number, players: number): number => ms / (players + SPECTATORS + 1)
  const growth = rounded(perPerson(many!.p50, 200) / perPerson(twenty!.p50, 20))
  return {
    data: { 2: two, 20: twenty, 200: many, modes },
    rows: [
      { figure: 'Joust tick, 2 players, p50', measured: `${two!.p50} ms` },
      {
        figure: 'Joust tick, 20 players, p50 / p95',
        measured: `${twenty!.p50} / ${twenty!.p95} ms`,
        target: '< 2 ms',
        met: twenty!.p95 < 2,
      },
      {
        figure: `The same in the costliest mode, ${costliest.mode}`,
        measured: `${costliest.p50} / ${costliest.p95} ms`,
        target: '< 2 ms',
        met: costliest.p95 < 2,
      },
      { figure: 'Joust tick, 200 players, p50', measured: `${many!.p50} ms` },
      { figure: 'Cost for each person, 200 ÷ 20', measured: String(growth) },
    ],
  }
}
