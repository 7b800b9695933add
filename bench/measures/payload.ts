import { byteLength } from '../../src/engine/text'
import type { View } from '../../src/games/spyfall/rules/shapes'
import { joust } from '../../src/games/joust/rules/game'
import { ROUND_MODE_IDS, type RoundModeId } from '../../src/games/joust/rules/ids'
import { spyfall } from '../../src/games/spyfall/rules/game'
import { World } from '../../tests/support/world'
import { baseAction, forceOf, READING_MS } from '../joustMotion'
import type { Measure } from '../measure'

const MEASURED_SECONDS = 60

/** A started game, and a count of the bytes that each phone sends and receives. */
function playing(game: string, settings: unknown, players: number) {
  const world = new World([spyfall, joust])
  const phones = Array.from({ length: players }, (_, index) => {
    const phone = { ...world.join(`Player ${index}`), bytes: 0 }
    const { link } = phone.wire
    const { send } = link
    link.onFrame((frame) => (phone.bytes += byteLength(frame)))
    link.send = (frame) => ((phone.bytes += byteLength(frame)), send(frame))
    return phone
  })
  // Times have as many digits as they would late in an evening.
  world.run(3_600_000)
  world.host.command({ type: 'choose', game, settings })
  world.host.command({ type: 'start', after: 0 })
  world.run()
  for (const { client } of phones) client.act({ type: 'ready', round: 1 })
  world.run()

  /** The most bytes that any one phone carries while `run` runs. */
  function busiest(run: () => void): number {
    for (const phone of phones) phone.bytes = 0
    run()
    return Math.max(...phones.map(({ bytes }) => bytes))
  }
  return { world, phones, busiest }
}

/** Over a minute, or else the whole round with its scoreboard. */
function joustPerSecond(gameMode: RoundModeId): number {
  const { world, phones, busiest } = playing('joust', { gameMode, roundCount: 1 }, 20)
  world.host.act({ type: 'beBase', round: 1, on: true })
  let ms = 0
  const bytes = busiest(() => {
    for (
      ;
      ms < MEASURED_SECONDS * 1000 && !world.host.view!.room.match!.finished;
      ms += READING_MS
    ) {
      const atBase = baseAction(ms)
      if (atBase) world.host.stream(atBase)
      for (const [index, { client }] of phones.entries()) {
        const at = client.roomTime()
        client.stream({ type: 'move', at, force: forceOf(index, at) })
      }
      world.run(READING_MS)
    }
  })
  return Math.round((bytes / ms) * 1000)
}

function idleSpyfallPerSecond(): number {
  const { world, busiest } = playing('spyfall', {}, 8)
  return Math.round(busiest(() => world.run(MEASURED_SECONDS * 1000)) / MEASURED_SECONDS)
}

/** The bytes for one typed question and its answer, after some others. */
function exchangeBytes(locationCount: number, earlier: number): number {
  const locations = Array.from({ length: locationCount }, (_, at) => ({
    name: `Location ${at}`,
    roles: ['One', 'Two'],
  }))
  const { world, phones, busiest } = playing('spyfall', { locations, questions: 'typed' }, 8)
  function exchange(): void {
    const { asker, number: turn } = (world.host.view!.game as View).turn!
    const at = phones.findIndex(({ id }) => id === asker)
    const asked = phones[(at + 1) % phones.length]!
    phones[at]!.client.act({ type: 'ask', round: 1, turn, to: asked.id, text: 'Is it warm here?' })
    world.run()
    asked.client.act({ type: 'answer', round: 1, turn, text: 'Only at noon' })
    world.run()
  }
  for (let count = 0; count < earlier; count++) exchange()
  return busiest(exchange)
}

export const payload: Measure = async () => {
  const modes = ROUND_MODE_IDS.map((mode) => ({ mode, bytes: joustPerSecond(mode) }))
  const costliest = modes.reduce((worst, one) => (one.bytes > worst.bytes ? one : worst))
  const data = {
    joustPerSecond: modes[0]!.bytes,
    joustModes: modes,
    idleSpyfallPerSecond: idleSpyfallPerSecond(),
    exchange: {
      smallPackEarly: exchangeBytes(20, 10),
      largePackEarly: exchangeBytes(500, 10),
      largePackLate: exchangeBytes(500, 90),
    },
  }
  const costs = Object.values(data.exchange)
  const under = (figure: string, bytes: number, limit: number) => ({
    figure,
    measured: `${bytes} B/s`,
    target: `< ${limit} B/s`,
    met: bytes < limit,
  })
  return {
    data,
    rows: [
      under('Joust phone, both ways', data.joustPerSecond, 2000),
      under(`The same in the costliest mode, ${costliest.mode}`, costliest.bytes, 2000),
      under('Idle Spyfall phone, both ways', data.idleSpyfallPerSecond, 200),
      {
        figure: 'An exchange: 20 locations / 500 / late in the round',
        measured: `${costs.join(' / ')} B`,
        target: 'the same, within 5%',
        met: Math.max(...costs) <= Math.min(...costs) * 1.05,
      },
    ],
  }
}
