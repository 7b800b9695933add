import { refuse, STALE, type Refusal } from '../../../engine/game'
import type { RefusalCode } from './actions'

/** `refuse`, held to the codes that a screen has a sentence for. */
export function deny(code: RefusalCode | 'not-steering' | 'too-few-players'): Refusal {
  return refuse(code)
}

export const TOO_LATE: Refusal = refuse(STALE)
