import { MAX_NAME_CHARACTERS, MAX_PLAYERS, MAX_SPECTATORS } from '../../engine/limits'
import { t } from '../../language/t'
import type { Ending, OpeningFault } from '../../session/session'

const LIMITS = { players: MAX_PLAYERS, spectators: MAX_SPECTATORS, characters: MAX_NAME_CHARACTERS }

/** Why a room did not open on this device. */
export function openingWords(fault: OpeningFault): string {
  return t(`hosting-fault-${fault}`)
}

export function farewellWords(reason: Ending): { title: string; text: string } {
  const isCutOff = reason === 'malformed' || reason === 'oversized' || reason === 'flooding'
  return {
    title: t(isCutOff ? 'farewell-cut-off-title' : `farewell-${reason}-title`),
    text: t(`farewell-${reason}`, LIMITS),
  }
}
