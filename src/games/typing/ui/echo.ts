import { shallowRef, watch, type Ref } from 'vue'
import { MAX_BATCH_KEYS, type Stroke } from '../rules/actions'
import { checkTime, press } from '../rules/board'
import { CHECK, type Key } from '../rules/keys'
import { isOnShow } from '../rules/modes/memory'
import type { OwnRun } from '../rules/shapes'
import type { TypingMatch } from './match'

export const BEAT_MS = 50
const RESEND_AFTER_MS = 700

export type Run = Omit<OwnRun, 'keys'>

/** A player's board as it will be once the host has every key: its view, with the rest replayed. */
export interface Echo {
  readonly run: Readonly<Ref<Run | null>>
  /** Applies keys at once, `back` characters from the end. Nothing is sent until the next beat. */
  type(keys: readonly Key[], back?: number): void
  /** Checks the time, and sends the keys that the host lacks. Call it every `BEAT_MS`. */
  beat(): void
  stop(): void
}

export function createEcho(match: TypingMatch): Echo {
  const run = shallowRef<Run | null>(null)
  // Keys stay after the host has counted them, since a host that crashes forgets its last second.
  let log: Stroke[] = []
  let beforeLog = 0
  let counted = 0
  let sent = 0
  let waitingSince = 0

  function rebase(): void {
    const { own, startsAt } = match.view.value
    if (!own || startsAt === null) {
      run.value = null
      return
    }
    if (own.keys < beforeLog || own.keys > beforeLog + log.length) {
      log = []
      beforeLog = sent = own.keys
    }
    if (own.keys < counted) sent = own.keys
    if (own.keys !== counted) waitingSince = match.now()
    counted = own.keys
    let { board } = own
    for (const [key, at, back] of log.slice(counted - beforeLog)) {
      board = press(own.course, board, key, at - startsAt, back)
    }
    run.value = { course: own.course, board }
    type([CHECK])
  }

  function type(keys: readonly Key[], back = 0): void {
    const { startsAt } = match.view.value
    const now = match.now()
    if (!run.value || startsAt === null || now < startsAt || match.paused.value) return
    const { course } = run.value
    const at = Math.max(now - startsAt, run.value.board.keyAt)
    let board = checkTime(course, run.value.board, at)
    if (board !== run.value.board) log.push([CHECK, startsAt + at])
    for (const key of keys) {
      if (isOnShow(course, board, at)) break
      const next = press(course, board, key, at, back)
      if (next !== board) log.push(back ? [key, startsAt + at, back] : [key, startsAt + at])
      board = next
    }
    if (board !== run.value.board) run.value = { course, board }
  }

  function beat(): void {
    type([CHECK])
    if (match.paused.value || match.view.value.own?.board.end) return
    if (sent < counted || match.now() - waitingSince >= RESEND_AFTER_MS) sent = counted
    while (sent < beforeLog + log.length) {
      const strokes = log.slice(sent - beforeLog, sent - beforeLog + MAX_BATCH_KEYS)
      if (sent === counted) waitingSince = match.now()
      if (!match.stream({ type: 'keys', after: sent, strokes })) return
      sent += strokes.length
    }
  }

  const watchers = [
    watch(() => match.view.value.own, rebase, { immediate: true, flush: 'sync' }),
    // A link that died took its keys with it, and a paused host refused those that it got.
    watch([match.connected, match.paused], () => (sent = counted), { flush: 'sync' }),
  ]
  return { run, type, beat, stop: () => watchers.forEach((stop) => stop()) }
}
