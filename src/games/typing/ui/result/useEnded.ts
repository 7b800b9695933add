import { computed, type ComputedRef } from 'vue'
import type { End, OwnRun } from '../../rules/shapes'
import type { TypingMatch } from '../match'

export interface Ended {
  readonly own: OwnRun
  readonly end: End
  readonly startsAt: number
  readonly lateMs: number
}

/** The player's own run, once the host has judged that it is over. */
export function useEnded(match: () => TypingMatch | null): ComputedRef<Ended | null> {
  return computed(() => {
    const view = match()?.view.value
    if (!view?.own?.board.end || view.startsAt === null) return null
    const lateMs = view.lanes[match()?.seat ?? '']?.end?.lateMs ?? 0
    return { own: view.own, end: view.own.board.end, startsAt: view.startsAt, lateMs }
  })
}
