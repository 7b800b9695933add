import { diff } from '../../../engine/patch'
import type { SeatId } from '../../../engine/player'
import type { Random } from '../../../engine/random'
import type { PartId, RoundModeId } from './ids'
import { MODES } from './modes/list'
import type { OwnSide } from './shapes'
import type { SideDeal, State } from './state'
import type { Member } from './teams'

/**
 * Any change in who plays, or in which team, deals all sides afresh. Mending the old deal would tell
 * someone what a newcomer was given, or leave a former traitor knowing the others.
 */
export function dealSides(state: State, among: readonly Member[], random: Random): SideDeal | null {
  const [{ sides }, old] = [MODES[state.mode], state.sides]
  if (!sides) return null
  if (old && diff(old.among, among) === undefined) return old
  return { number: (old?.number ?? 0) + 1, among, covert: sides.deal(among, random) }
}

export function sideOf(mode: RoundModeId, covert: boolean): PartId | undefined {
  return MODES[mode].sides?.[covert ? 'covert' : 'rest']
}

const NOBODY: readonly SeatId[] = []

export function ownSide({ mode, sides }: State, seat: SeatId | null): OwnSide | null {
  if (seat === null || !sides?.among.some((one) => one.seat === seat)) return null
  const covert = sides.covert.includes(seat)
  const id = sideOf(mode, covert)
  const knows = covert && MODES[mode].sides?.knowEachOther
  const allies = knows ? sides.covert.filter((other) => other !== seat) : NOBODY
  return id ? { id, covert, allies, deal: sides.number } : null
}
