import { roomTime } from '../clock'
import { drawSecret } from '../code'
import { refTo, type ContentRef } from '../content'
import type { Game } from '../game'
import { readChoice, resolveSettings } from './choice'
import { followProgramme } from './choose'
import { guarded, isTimed, resumeClock } from './match'
import { roomFrom, type Environment } from './open'
import { markDropped } from './seats'
import { savedChoices, SNAPSHOT_VERSION, type SavedChoice, type Snapshot } from './snapshotFormat'
import { findMember, update, updateMember, type Choice, type Room } from './state'

export function takeSnapshot(room: Room): Snapshot {
  const { closed, move, choice, programme, clock, ...kept } = room.state
  const saved = ({ game: id, sent }: Choice): SavedChoice => {
    const version = room.games.find((game) => game.id === id)?.version ?? 0
    return { id, version, settings: sent ?? null }
  }
  return {
    ...kept,
    version: SNAPSHOT_VERSION,
    game: choice && saved(choice),
    programme: programme && {
      ...programme,
      items: programme.items.map(({ choice, ...item }) => ({ ...item, game: saved(choice) })),
    },
    roomTime: roomTime(clock, room.hostTime),
    paused: clock.shift === null,
  }
}

/** The room was saved in a later version of a game than this build has. */
export function hasNewerGame(games: readonly Game[], snapshot: Snapshot): boolean {
  return savedChoices(snapshot).some((saved) =>
    games.some(({ id, version }) => id === saved.id && version < saved.version),
  )
}

/** A room that another device has hosted: from a checkpoint, or whole. Its content is JSON, by id. */
export interface GivenRoom {
  readonly opening: 'carried-on' | 'moved'
  readonly snapshot: Snapshot
  readonly content: Readonly<Record<string, string>>
}

export function takeRoom(
  environment: Environment,
  { opening, snapshot, content }: GivenRoom,
): Room {
  return openSnapshot(environment, snapshot, content, opening)
}

/** The room that this device saved. */
export function restoreRoom(
  environment: Environment,
  snapshot: Snapshot,
  content: Choice['content'],
): Room {
  const texts = Object.entries(content)
    .filter(([, value]) => value !== undefined)
    .map(([id, value]) => [id, JSON.stringify(value)])
  return openSnapshot(environment, snapshot, Object.fromEntries(texts), 'reopened')
}

/**
 * The room as it was, at host time 0. Unless it has moved, every device is dropped and a running
 * clock is paused. A match that its game can no longer read is lost, but the seats and the evening
 * are not.
 */
function openSnapshot(
  environment: Environment,
  snapshot: Snapshot,
  content: GivenRoom['content'],
  opening: GivenRoom['opening'] | 'reopened',
): Room {
  const { version, game, match, roomTime, paused, ...kept } = snapshot
  const draw = (): string => drawSecret(environment.random)
  const room = roomFrom(environment, {
    ...kept,
    ...{ closed: false, move: null, choice: null, match: null, programme: null },
    clock: { floor: roomTime, shift: null },
    story: opening === 'carried-on' ? draw() : kept.story,
    pact: kept.pact || draw(),
    tableToken: kept.tableToken || draw(),
  })
  for (const [id, text] of Object.entries(content)) room.content.set(id, text)
  guarded(room, undefined, () => restoreGame(room, snapshot))
  restoreProgramme(room, snapshot)
  if (opening === 'moved') {
    room.arriving = { running: !paused || !room.state.match }
    return room
  }
  if (!room.state.match || !(paused || isTimed(room))) resumeClock(room)
  // In version 1 the host's seat had no token.
  const host = findMember(room, kept.hostSeat)
  if (host?.token === null) updateMember(room, host.id, { token: draw() })
  for (const { id, token } of room.state.members) if (token) markDropped(room, id, kept.arrivals)
  return room
}

/** A game's settings and state in this build's version, or null if the settings cannot be read. */
function restoreChoice(
  room: Room,
  saved: SavedChoice | null,
  state: unknown = null,
): { game: Game; choice: Choice; state: unknown } | null {
  const game = room.games.find(({ id }) => id === saved?.id)
  if (!game || !saved) return null
  let sent = saved.settings
  if (saved.version < game.version && game.migrate) {
    const resolved = resolveSettings(room, sent)
    if (!resolved) return null
    const migrated = game.migrate({ settings: resolved.settings, state }, saved.version)
    if (migrated.settings !== resolved.settings) sent = keptAsContent(room, migrated.settings)
    state = migrated.state
  }
  const choice = readChoice(room, game, sent)
  return typeof choice === 'string' ? null : { game, choice, state }
}

function keptAsContent(room: Room, settings: unknown): ContentRef {
  const text = JSON.stringify(settings)
  const ref = refTo(text)
  room.content.set(ref.$content, text)
  return ref
}

/** Sets the choice and then the match, each only if it can be read. */
function restoreGame(room: Room, { game: saved, match, members }: Snapshot): void {
  const restored = restoreChoice(room, saved, match?.state)
  if (!restored) return
  const { game, choice, state } = restored
  update(room, { choice })
  if (!match) return
  for (const { id } of members) game.view(state, { seat: id, steers: false }, choice.settings)
  game.view(state, { seat: null, steers: true }, choice.settings)
  update(room, { match: { ...match, state } })
}

/** A match whose settings cannot be read is left out. */
function restoreProgramme(room: Room, { programme }: Snapshot): void {
  if (!programme) return
  const items = programme.items.flatMap(({ game, ...item }) => {
    const choice = guarded(room, null, () => restoreChoice(room, game))?.choice
    return choice ? { ...item, choice } : []
  })
  update(room, { programme: { ...programme, items } })
  followProgramme(room)
}
