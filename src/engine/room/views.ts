import type { Who } from '../game'
import type { SeatId } from '../player'
import type { DoorView, RoomView, Viewer } from '../roomView'
import { openResult } from './evening'
import { eveningShown, NO_LEDGER, programmeShown } from './eveningViews'
import { seatOffers } from './handover'
import { helmOf, NO_HELM } from './helm'
import { guarded } from './match'
import { waitingNames } from './names'
import { rosterOf } from './roster'
import { chosenGame, findMember, nextItem, type Choice, type Member, type Room } from './state'

const MAX_REMOVED_SHOWN = 30

const setups = new WeakMap<Choice, { forAll: unknown; forSteering: unknown }>()

/** `withNames` is for those who read the names that wait at the door. */
export function roomView(room: Room, steers: boolean, withNames = steers): RoomView {
  const { code, locked, hostSeat, remote, choice, match, matches, clock, evening } = room.state
  const offers = seatOffers(room)
  const { players, spectators } = rosterOf(room)
  const open = openResult(evening, choice?.game, nextItem(room)?.id ?? null)
  return {
    code,
    reach: room.reach,
    locked,
    asksFirst: room.state.asksFirst,
    hostSeat,
    remote,
    players,
    spectators,
    game: choice?.game ?? null,
    gameVersion: chosenGame(room)?.version ?? null,
    setup: choice && setupOf(room, choice, steers),
    match: match && { id: match.id, finished: match.counted },
    lesson: room.state.lesson?.card ?? null,
    matches,
    clock,
    ...eveningShown(room),
    programme: programmeShown(room, (one) => setupOf(room, one, steers)),
    gifts: room.gifts,
    sensing: room.sensing,
    tableLanguage: room.tableLanguage,
    carriesOn: open?.progress?.rounds ?? open?.rounds.length ?? 0,
    seatOffers: withNames ? offers : offers.filter(({ to }) => !findMember(room, to)?.outside),
    door: steers ? doorOf(room, withNames) : null,
    helm: helmOf(room),
  }
}

/** For someone at the door: only the seats that they are asked about. */
export function outsideView(room: Room, id: SeatId | null): RoomView {
  const { code, locked, asksFirst } = room.state
  return {
    ...{ code, reach: room.reach, locked, asksFirst, hostSeat: null, remote: null, lesson: null },
    ...{ players: [], spectators: [], game: null, gameVersion: null, setup: null },
    ...{ match: null, matches: 0, clock: { floor: 0, shift: null }, evening: {}, carriesOn: 0 },
    ...{
      ledger: NO_LEDGER,
      programme: null,
      gifts: [],
      sensing: [],
      tableLanguage: room.tableLanguage,
    },
    seatOffers: seatOffers(room).filter(({ to }) => to === id),
    door: null,
    helm: { ...NO_HELM, reign: room.state.reign, story: room.state.story },
  }
}

function doorOf(room: Room, withNames: boolean): DoorView {
  const { state, turnedAway } = room
  const removed = state.formers.filter(({ reason }) => reason === 'removed')
  return {
    removed: removed.slice(-MAX_REMOVED_SHOWN).map(({ id, name }) => ({ id, name })),
    turnedAway: turnedAway && (withNames ? turnedAway : { ...turnedAway, name: null }),
    waiting: waitingNames(room, withNames),
  }
}

export function viewerOf(room: Room, id: SeatId | null, hosts: boolean): Viewer {
  const { members, hostSeat, remote } = room.state
  const { number = null, outside = false, keepsake = null } = findMember(room, id) ?? {}
  const seated = number !== null
  const screen = members.find((one) => one.watching && !one.outside && one.presence === 'present')
  const announces = hostSeat === null || !screen ? hosts : screen.id === id
  const steers = hosts || (seated && id === remote)
  const carries = members.filter((one) => isPlayedOn(room, one, { id, hosts })).map((one) => one.id)
  return { id, seat: seated ? id : null, hosts, steers, announces, outside, keepsake, carries }
}

/** The member has no device of its own, and is played on this viewer's. */
export function isPlayedOn(
  { state }: Room,
  { kind, presence, carrier, outside }: Member,
  { id, hosts }: Pick<Viewer, 'id' | 'hosts'>,
): boolean {
  if (kind === 'device' || presence === 'gone' || outside) return false
  return carrier === null || carrier === state.hostSeat ? hosts : carrier === id
}

/** Null in the lobby, and undefined if the game could not make one. */
export function gameView(room: Room, { seat, id, steers }: Who): unknown {
  const game = chosenGame(room)
  const { match, choice } = room.state
  if (!game || !match) return null
  const who = { seat, id, steers }
  return guarded(room, undefined, () => game.view(match.state, who, choice?.settings))
}

function setupOf(room: Room, choice: Choice, steers: boolean): unknown {
  let both = setups.get(choice)
  if (!both) {
    const game = room.games.find(({ id }) => id === choice.game)
    const build = (full: boolean): unknown =>
      guarded(room, null, () => game?.setup(choice.settings, full)) ?? null
    setups.set(choice, (both = { forAll: build(false), forSteering: build(true) }))
  }
  return steers ? both.forSteering : both.forAll
}
