import assert from 'node:assert/strict'
import { is } from 'valibot'
import type { RoomClient } from '../../src/client/roomClient'
import { TICK_MS } from '../../src/engine/limits'
import { applyPatch, diff } from '../../src/engine/patch'
import type { RoomState } from '../../src/engine/room/state'
import { roomView } from '../../src/engine/room/views'
import type { View } from '../../src/engine/roomView'
import type { Shapes } from '../../src/engine/shapes'
import type { Wire } from '../support/wire'
import { checkEvening } from './evening'
import type { Party } from './party'

const OWN_COMMANDS = ['leave', 'sitOut', 'rename', 'claim', 'addSeat']
const HOST_COMMANDS = ['giveRemote', 'offer', 'recode', 'close']
const seatsOf = ({ members }: RoomState) =>
  members.flatMap(({ id, token }) => (token ? id + token : id))

/** Judges a party from outside the room: each frame as it is sent, and the whole after each step. */
export class Checks {
  /** What each wire has been told, rebuilt from its frames. */
  private readonly told = new Map<Wire, View>()
  private quiet = { state: null as unknown, since: 0, settled: new Set<unknown>() }

  constructor(private readonly party: Party) {
    this.told.set(party.wireOf({ client: party.world.host })!, party.world.host.view!)
    party.world.onReceive = (frame, wire) => {
      party.expect(frame, wire)
      party.world.onRead = this.command(frame, wire)
    }
    party.world.onSend = (wire, frame) => {
      if (!frame.startsWith('{"t":"ping"')) this.frame(wire, JSON.parse(frame))
    }
  }

  afterStep() {
    const { world } = this.party
    if (world.faults.length > 0) throw world.faults[0]
    this.seats()
    checkEvening(this.party)

    if (this.quiet.state !== world.room.state) {
      this.quiet = { state: world.room.state, since: world.hostTime, settled: new Set() }
    }
    if (world.hostTime - this.quiet.since < TICK_MS) return
    for (const { client } of this.party.here) {
      const wire = this.party.wireOf({ client })
      const { members } = world.room.state
      const present = members.find(({ id }) => id === client.view?.me.id)?.presence === 'present'
      const newest = [...this.party.owners].findLast(([, owner]) => owner.client === client)?.[0]
      const clear = wire?.open && wire === newest && !wire.stalled && wire.inFlight === 0
      if (!clear || !present || this.quiet.settled.has(client.view)) continue
      this.settled(client)
      this.quiet.settled.add(client.view)
    }
  }

  settled({ view, state }: RoomClient) {
    assert.ok(view, `a screen is still ${state.is}`)
    const difference = diff(view, this.truthFor(view))
    assert.equal(difference, undefined, "a screen did not settle on the host's view of it")
  }

  /** For a command that its sender may not give: the check that it changed nothing. */
  private command(frame: string, wire: Wire) {
    const { world, owners } = this.party
    const type = /^{"t":"command","command":{"type":"(\w+)"/.exec(frame)?.[1]
    if (!type || OWN_COMMANDS.includes(type) || !owners.has(wire)) return undefined
    if (this.party.steers(wire) && !HOST_COMMANDS.includes(type)) return undefined
    // Time alone moves a match on, and drops seats.
    world.hub.tick(world.hostTime)
    const before = { ...world.room.state, members: seatsOf(world.room.state) }
    return () => {
      const after = { ...world.room.state, members: seatsOf(world.room.state) }
      const changed = Object.keys(diff(before, after) ?? {}).filter((key) => key !== 'match')
      assert.deepEqual(changed, [], `a guest’s ${type} was obeyed`)
      assert.equal(after.match?.id, before.match?.id, `a guest’s ${type} was obeyed`)
    }
  }

  private truthFor({ me }: View): View {
    const { room } = this.party.world
    const { match, choice } = room.state
    const who = { seat: me.seat, id: me.id, steers: me.steers }
    const game = match && this.party.model!.game.view(match.state, who, choice!.settings)
    return { me, room: roomView(room, me.steers), game }
  }

  private frame(wire: Wire, frame) {
    if (frame.t !== 'view' && frame.t !== 'patch') return
    const before = this.told.get(wire)
    const view = (frame.view ?? (frame.patch ? applyPatch(before, frame.patch) : before)) as View
    this.told.set(wire, view)

    const { world, owners, model, people } = this.party
    if (world.faults.length > 0) throw world.faults[0]
    const person = owners.get(wire)
    if (person) {
      const member = world.room.state.members.find(({ token }) => token === person.token)
      assert.equal(view.me.id, member?.id, "a guest was sent another's view")
      assert.equal(view.me.steers, this.party.steers(wire), 'a guest was misled about who steers')
      assert.ok(!view.me.hosts && [null, view.me.id].includes(view.me.seat))
      const shown = view.game && model!.secretIn?.(view.game)
      if (shown) {
        const { deal, secret } = shown
        assert.equal(person.seen.get(deal) ?? secret, secret, 'someone was shown a second secret')
        person.seen.set(deal, secret)
      }
    }
    assert.equal(diff(view, this.truthFor(view)), undefined, "a frame is not its viewer's view")
    const roomText = JSON.stringify(frame.view?.room ?? frame.patch?.room)
    assert.ok(!roomText || !people.some(({ token }) => roomText.includes(token)), 'a token leaked')
    for (const cue of frame.cues ?? []) model!.checkCue(cue, view.me, world.room.state.match?.state)
    if (model) this.readable(view, frame.cues ?? [], model.shapes)
  }

  private readable({ room, game }: View, cues: unknown[], shapes: Shapes) {
    assert.ok(is(shapes.setup, room.setup), 'a screen would refuse the setup')
    assert.ok(game === null || is(shapes.view, game), 'a screen would refuse the view')
    for (const cue of cues) assert.ok(is(shapes.cue, cue), 'a screen would refuse a cue')
  }

  private seats() {
    const members = this.party.world.room.state.members.filter((one) => one.presence !== 'gone')
    for (const key of ['id', 'token', 'number', 'name'] as const) {
      const values = members.map((member) => member[key]).filter((value) => value !== null)
      assert.equal(new Set(values).size, values.length, `two members have one ${key}`)
    }
    for (const person of this.party.here) {
      const id = members.find(({ token }) => token === person.token)?.id ?? null
      assert.equal(id, (person.id ??= id), 'a seat was lost')
    }
  }
}
