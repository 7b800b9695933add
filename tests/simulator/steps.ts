import type { RoomClient } from '../../src/client/roomClient'
import type { Command } from '../../src/engine/commands'
import { pick, randomIndex, type Random } from '../../src/engine/random'
import { TABLE } from '../support/rules'
import type { Party, Person } from './party'

type Step = (party: Party, random: Random) => void

const MAX_PEOPLE = 12

const RUBBISH = [
  '',
  '{',
  'null',
  '[]',
  '{"t":"act"}',
  '{"t":"act","match":1,"action":null}',
  '{"t":"act","match":1,"action":{"type":"vote","round":-1}}',
  '{"t":"act","match":1,"action":{"type":"move","at":1,"force":1e999}}',
  '{"t":"act","match":1,"action":{"type":"keys","after":0,"strokes":[["a",-5],7]}}',
  '{"t":"command","command":{"type":"close"}}',
  '{"t":"command","command":{"type":"sitOut","out":true,"seat":"__proto__"}}',
  '{"t":"attach","as":"table"}',
  '{"t":"content","id":"x","text":"{","more":true}',
  '{"t":"hello","protocol":99}',
  '{"t":"pong","at":-1e300}',
  'x'.repeat(5000),
]

/** A step for one guest, if there is one. */
const someone =
  (step: (party: Party, person: Person, random: Random) => void): Step =>
  (party, random) => {
    if (party.here.length > 0) step(party, pick(random, party.here), random)
  }

function move(party: Party, client: RoomClient, random: Random, person?: Person) {
  const { view } = client
  const model = party.models.find(({ game }) => game.id === view?.room.game)
  if (!model || !view?.room.match || view.game === null) return
  const action = model.move(view.game, view.me, client.roomTime(), random)
  if (action === null) return
  if (model.game.isStream?.(action)) client.stream(action)
  else client.act(action)
  if (person) party.oldActions.push({ person, match: view.room.match.id, action })
}

export function startGame(party: Party, random: Random, model = pick(random, party.models)) {
  const host = party.steerer(random)
  const { match, matches } = host.view!.room
  if (match) host.command({ type: 'end', match: match.id })
  host.command({ type: 'choose', game: model.game.id, settings: model.settings(random) })
  host.command({ type: 'start', after: matches })
  if (random() < 0.5) host.command({ type: 'start', after: matches })
}

function giveSeat(party: Party, random: Random) {
  const { world } = party
  const offers = world.host.view!.room.seatOffers
  if (offers.length === 0) return
  const offer = pick(random, offers)
  const ids = [offer.seat, offer.to]
  const [from, to] = ids.map((seat) => party.here.find(({ id }) => id === seat))
  if (!from || !to || ids.includes(party.remote!)) return
  world.host.command({
    type: 'giveSeat',
    seat: offer.seat,
    to: offer.to,
    dealAgain: random() < 0.7,
  })
  world.run()
  const { formers, members } = world.room.state
  from.out = formers.some(({ token, reason }) => token === from.token && reason === 'seat-given')
  const kept = members.find(({ token }) => token === to.token)?.id
  if (!from.out || !kept) return
  to.id = kept
  party.mergedInto.set(
    ids.find((id) => id !== kept)!,
    kept,
  )
}

/** Each kind of step, with how often it is drawn. */
export const STEPS = {
  everyoneMoves: [
    40,
    (party, random) => {
      for (const person of party.here)
        if (random() < 0.8) move(party, person.client, random, person)
      move(party, party.world.host, random)
      party.world.run(randomIndex(random, 400))
    },
  ],
  oneMoves: [10, someone((party, person, random) => move(party, person.client, random, person))],
  waitBriefly: [10, (party, random) => party.world.run(randomIndex(random, 1500))],
  waitLong: [1, (party, random) => party.world.run(randomIndex(random, 15_000))],
  repeatOldAction: [
    4,
    ({ oldActions }, random) => {
      if (oldActions.length === 0) return
      const { person, match, action } = pick(random, oldActions.slice(random() < 0.5 ? -5 : 0))
      person.client.act(action, match)
    },
  ],
  sendRubbish: [1, someone((_, { client }, random) => client.link?.send(pick(random, RUBBISH)))],
  join: [
    2,
    (party, random) => party.people.length < MAX_PEOPLE && party.join(random, random() < 0.3),
  ],
  leave: [
    0.4,
    someone((_, person) => {
      person.client.command({ type: 'leave' })
      person.out = true
    }),
  ],
  remove: [
    0.3,
    someone((party, person) => {
      if (person.id === null) return
      party.world.host.command({ type: 'remove', id: person.id })
      person.out = true
    }),
  ],
  sitOut: [
    0.5,
    someone((_, { client }, random) => client.command({ type: 'sitOut', out: random() < 0.5 })),
  ],
  giveSeat: [1, giveSeat],
  newPhone: [
    1,
    someone((party, person, random) => {
      if (party.people.length >= MAX_PEOPLE) return
      party.wireOf(person)?.cut()
      party.join(random)
      party.world.run(5500)
      if (random() < 0.5) giveSeat(party, random)
    }),
  ],
  claim: [
    1,
    someone((_, { client, id }, random) => {
      const offer = client.view?.room.seatOffers.find(({ to }) => to === id)
      client.command({ type: 'claim', seat: offer && random() < 0.8 ? offer.seat : null })
    }),
  ],
  stall: [1, someone((party, person) => party.wireOf(person)?.stall())],
  heal: [
    3,
    ({ world }) => [...world.wires.values()].forEach((wire) => wire.stalled && wire.heal()),
  ],
  cut: [1, someone((party, person) => party.wireOf(person)?.cut())],
  dialTwice: [
    1,
    someone((party, person, random) => [1, 2].forEach(() => party.dial(person, random))),
  ],
  comeBack: [
    5,
    (party, random) => {
      for (const person of party.here) {
        const { is } = person.client.state
        if (is === 'ended') party.openPage(person, random)
        else if (is !== 'live') party.dial(person, random)
      }
    },
  ],
  reload: [
    2,
    someone((party, person, random) => {
      person.client.close()
      party.openPage(person, random)
    }),
  ],
  secondTab: [0.5, someone((party, person, random) => party.openPage(person, random))],
  giveRemote: [
    2,
    someone((party, { id, watch }, random) => {
      const to = random() < 0.2 || watch ? null : id
      // The books must be right for the frames that the command itself sends.
      const member = party.world.room.state.members.find((one) => one.id === to)
      if (to !== null && (!member || member.presence === 'gone')) return
      party.world.run()
      party.remote = to
      party.world.host.command({ type: 'giveRemote', to })
    }),
  ],
  guestSteers: [
    3,
    someone((party, { client, id }, random) => {
      if (!client.view) return
      const { match, matches, game } = client.view.room
      const forbidden: Command[] = [
        { type: 'giveRemote', to: id },
        { type: 'recode' },
        { type: 'close' },
      ]
      const steering: Command[] = [
        { type: 'choose', game: game ?? '', settings: party.model?.settings(random) },
        { type: 'start', after: matches },
        { type: 'pause' },
        { type: 'resume' },
        { type: 'end', match: match?.id ?? 0 },
      ]
      client.command(pick(random, [...forbidden, ...steering]))
      const hostMove =
        client.view.game &&
        party.models.find((one) => one.game.id === game)?.hostMove(client.view.game, TABLE)
      if (hostMove && random() < 0.5) client.act(hostMove)
    }),
  ],
  pause: [0.5, (party, random) => party.steerer(random).command({ type: 'pause' })],
  resume: [6, (party, random) => party.steerer(random).command({ type: 'resume' })],
  hostSleeps: [0.5, ({ world }, random) => world.sleepHost(2000 + randomIndex(random, 90_000))],
  hostSaves: [3, (party) => party.save()],
  hostRestarts: [0.5, (party) => party.crash()],
  changeGame: [0.2, (party, random) => startGame(party, random)],
  playAgain: [
    3,
    (party, random) => {
      if (party.world.host.view!.room.match?.finished !== false)
        startGame(party, random, party.model)
    },
  ],
} satisfies Record<string, [number, Step]>

/** With stretches of up to 4 s in which every screen moves ten times a second. */
export const STEADY_STEPS = {
  ...STEPS,
  everyoneStreams: [
    25,
    (party, random) => {
      for (let left = randomIndex(random, 40); left > 0; left--) {
        for (const person of party.here) move(party, person.client, random)
        move(party, party.world.host, random)
        party.world.run(100)
      }
    },
  ],
} satisfies Record<string, [number, Step]>
