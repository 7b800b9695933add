import * as v from 'valibot'
import { resumesIn, roomTime, runClock } from '../clock'
import { Refusal, STALE, type Context, type Game, type PresenceChange, type Who } from '../game'
import { dealable, type SeatId } from '../player'
import { openResult, type Evening } from './evening'
import { closeOthers, hasHadItsRounds, tickOff, withMatch } from './result'
import { rosterOf } from './roster'
import { chosenGame, nextItem, update, updateMember, type AddressedCue, type Room } from './state'

/** A refusal's code, or null for a step that was taken. */
export type Outcome = string | null

type Step = (context: Context<unknown, unknown>) => unknown

/** More deadlines than this at once can only be a game that never moves its deadline on. */
const MAX_DEADLINES_AT_ONCE = 10_000

/** From the lobby. After a refusal, the caller puts the room's state back. */
export function startMatch(room: Room, without: readonly SeatId[]): Outcome {
  const game = chosenGame(room)
  if (!game) return 'no-game'
  const players = dealable(rosterOf(room).seated, game, without)
  if (players.length < game.players.min) return 'too-few-players'

  const [id, item] = [room.state.matches + 1, nextItem(room)?.id ?? null]
  closeOthers(room, game.id, item)
  const { rounds = [], progress } = openResult(room.state.evening, game.id, item) ?? {}
  update(room, { matches: id, match: { id, item, state: null, counted: false }, voided: false })
  return takeStep(room, game, (context) => game.start(players, context, rounds, progress?.value))
}

export function endMatch(room: Room): void {
  if (!room.state.match) return
  count(room)
  room.cues = []
  update(room, { match: null })
}

/** The evening, with the match in play entered as it stands. */
export function eveningSoFar(room: Room, { toCarryOn = false } = {}): Evening {
  const { match, evening } = room.state
  const game = chosenGame(room)
  if (!game || !match || match.counted) return evening
  return guarded(room, evening, () => withMatch(room, game, match, toCarryOn))
}

/** Enters the match on the evening's table, leaves each player their keepsake, and ends a pause. */
function count(room: Room): void {
  const { match, clock, members } = room.state
  const game = chosenGame(room)
  update(room, { evening: eveningSoFar(room), clock: runClock(clock, room.hostTime) })
  if (!game || !match || match.counted) return
  update(room, { match: { ...match, counted: true } })
  guarded(room, undefined, () => tickOff(room, game, match))
  for (const { id, token, knows } of members) {
    const hasLearnt = !knows.includes(game.id) && isDealtIn(room, id)
    if (hasLearnt) updateMember(room, id, { knows: [...knows, game.id] })
    const value = token && guarded(room, null, () => game.keepsake?.(match.state, id))
    if (value) updateMember(room, id, { keepsake: { game: game.id, value } })
  }
}

/** Applies an action from a screen, which may be anything. A stream's action says so. */
export function act(
  room: Room,
  who: Who,
  matchId: number,
  input: unknown,
): { outcome: Outcome; stream: boolean } {
  const game = chosenGame(room)
  const { match } = room.state
  if (!game || match?.id !== matchId) return { outcome: STALE, stream: false }
  return guarded(room, { outcome: 'game-error', stream: false }, () => {
    const action = v.safeParse(game.actions, input)
    if (!action.success) return { outcome: 'bad-action', stream: false }
    const outcome = match.counted
      ? STALE
      : takeStep(room, game, (context) => game.act(match.state, who, action.output, context))
    return { outcome, stream: game.isStream?.(action.output) ?? false }
  })
}

export function tellPresence(room: Room, seat: SeatId, change: PresenceChange): void {
  const game = chosenGame(room)
  const { match } = room.state
  if (game && match) {
    takeStep(room, game, (context) => game.presence(match.state, seat, change, context))
  }
}

export function tellMerge(room: Room, from: SeatId, into: SeatId): void {
  const game = chosenGame(room)
  const { match } = room.state
  if (game && match) {
    takeStep(room, game, (context) => game.merge?.(match.state, from, into, context) ?? match.state)
  }
}

/** The room time at which the match next moves by itself. */
export function nextDeadline(room: Room): number | null {
  const game = chosenGame(room)
  const { match } = room.state
  if (!game || !match || match.state === room.stalled) return null
  try {
    return game.nextDeadline(match.state)
  } catch (error) {
    room.stalled = match.state
    room.onFault(error)
    return null
  }
}

/** Lets the game pass every deadline that is due, each at its own time. */
export function passDeadlines(room: Room): void {
  const game = chosenGame(room)
  const now = roomTime(room.state.clock, room.hostTime)
  for (let passed = 0; game; passed++) {
    const deadline = nextDeadline(room)
    if (deadline === null || deadline > now) return
    const state = room.state.match?.state
    const advance: Step = (context) => {
      if (passed === MAX_DEADLINES_AT_ONCE) throw new Error(`${game.id} is stuck at a deadline`)
      return game.advance(state, { ...context, now: deadline })
    }
    if (takeStep(room, game, advance) !== null) room.stalled = state
  }
}

export function isFinished(room: Room): boolean {
  return room.state.match?.counted ?? false
}

export function isDealtIn(room: Room, seat: SeatId): boolean {
  const game = chosenGame(room)
  const { match } = room.state
  if (!game || !match) return false
  return guarded(room, false, () => game.isDealtIn(match.state, seat))
}

export function knowsSecret(room: Room, seat: SeatId): boolean {
  const game = chosenGame(room)
  const { match } = room.state
  if (!game || !match) return false
  return guarded(room, true, () => game.knowsSecret?.(match.state, seat) ?? false)
}

/** Time matters to the match now: it has a deadline, or is a game that counts down to resume. */
export function isTimed(room: Room): boolean {
  if (!room.state.match || isFinished(room)) return false
  return Boolean(chosenGame(room)?.resumeDelayMs) || nextDeadline(room) !== null
}

export function resumeClock(room: Room): void {
  const delayMs = isTimed(room) ? chosenGame(room)?.resumeDelayMs : 0
  update(room, { clock: runClock(room.state.clock, room.hostTime, delayMs) })
}

/** Keeps a step's state and cues only if all of it went well. */
function takeStep(room: Room, game: Game, step: Step): Outcome {
  const { match, choice, clock, programme } = room.state
  if (!match) return STALE
  const cues: AddressedCue[] = []
  return guarded(room, 'game-error', () => {
    const state = step({
      now: roomTime(clock, room.hostTime),
      paused: resumesIn(clock, room.hostTime) !== 0,
      settings: choice?.settings,
      players: rosterOf(room).seated,
      random: room.random,
      memory: programme?.memory[game.id],
      cue: (audience, cue) => void cues.push({ audience, cue }),
    })
    if (state instanceof Refusal) return state.code
    const finishes =
      !match.counted && (game.finished(state) || hasHadItsRounds(room, game, match.item, state))
    const outlivesPause =
      clock.shift === null &&
      match.state !== null &&
      game.stretch?.(state) !== game.stretch?.(match.state)
    if (state !== match.state) update(room, { match: { ...match, state } })
    if (finishes) count(room)
    else if (outlivesPause) update(room, { clock: runClock(clock, room.hostTime) })
    room.cues.push(...cues)
    return null
  })
}

/** Runs a game's code. An exception is reported, and gives the fallback. */
export function guarded<Result>(room: Room, fallback: Result, run: () => Result): Result {
  try {
    return run()
  } catch (error) {
    room.onFault(error)
    return fallback
  }
}
