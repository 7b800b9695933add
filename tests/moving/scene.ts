import { expect } from 'vitest'
import type { Game } from '../../src/engine/game'
import { CARRY_ON_AFTER_MS } from '../../src/moving/role'
import { tally } from '../engine/tally'
import type { Phone } from '../support/venue/phone'
import { Venue } from '../support/venue/venue'

export const OFFER_MS = CARRY_ON_AFTER_MS + 2000

/** A host and its guests, with every spare agreed. The first three guests are the stand-ins. */
export function gathered(
  names = ['Ada', 'Ben', 'Cy', 'Di'],
  {
    games = [tally] as Game[],
    ...options
  }: ConstructorParameters<typeof Venue>[1] & { games?: Game[] } = {},
) {
  const venue = new Venue(games, { hostName: 'Hana', ...options })
  const guests = names.map((name) => venue.join(name))
  venue.run(3000)
  const [host] = venue.phones

  function start(settings: unknown = {}, game = games[0].id) {
    venue.command({ type: 'choose', game, settings })
    venue.command({ type: 'start', after: venue.hosts[0].view.room.matches })
  }
  /** One room, which runs on this phone, and has these in it under their own names. */
  function expectRoomAt(phone: Phone, others = venue.phones.filter(({ page }) => page.alive)) {
    expect(venue.hosts.map(({ name }) => name)).toEqual([phone.name])
    for (const { name, client, view } of others) {
      const { players, spectators, helm } = view.room
      const own = [...players, ...spectators].find(({ id }) => id === view.me.id)
      expect([name, client.state.is, helm.reign.id]).toEqual([
        own?.name ?? 'Table',
        'live',
        phone.worker!.reign.id,
      ])
    }
    expect(venue.faults).toEqual([])
  }
  const offering = () =>
    venue.phones.filter(({ device }) => device.prospects.offers).map(({ name }) => name)
  function carryOn(phone: Phone) {
    expect(venue.runUntil(() => phone.device.prospects.offers, OFFER_MS)).not.toBeNull()
    phone.device.carryOn()
    venue.run(3000)
  }
  function move(heir: Phone) {
    venue.beginMove(venue.hosts[0], heir)
    venue.run(4000)
  }
  return { venue, host, guests, start, expectRoomAt, offering, carryOn, move }
}

/** Every frame that reaches this phone from now on. */
export function overhear(phone: Phone) {
  const { venue } = phone
  const frames: string[] = []
  const before = venue.air.onSend
  venue.air.onSend = (link, frame) => {
    before?.(link, frame)
    if (link.other.page.phone === phone && link.page.phone !== phone) frames.push(frame)
  }
  return frames
}
