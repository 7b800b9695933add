import type { JoinProblem } from '../../session/session'
import { brokerTrouble, NO_NETWORK_CURE } from '../connection/words'
import { FAREWELL_WORDS } from '../room/farewells'

export const UNREACHABLE_WORDS =
  'The two devices cannot reach each other. Put both on the same Wi-Fi. Guest and hotel Wi-Fi often keep devices apart: a phone’s hotspot gets round that.'

export function joinProblemWords(problem: JoinProblem, code: string): string {
  switch (problem) {
    case 'no-room':
      return `No room has the code ${code}. Check the code, and ask the host to keep Parlour open.`
    case 'no-internet':
      return `${brokerTrouble()} So the code cannot be looked up. Join the host’s Wi-Fi, then tap “Pair without internet” on both devices.`
    case 'slow':
      return `${brokerTrouble(true)} It can take half a minute. Or tap “Pair without internet” on both devices.`
    case 'unreachable':
      return `${UNREACHABLE_WORDS} ${NO_NETWORK_CURE}`
    default:
      return FAREWELL_WORDS[problem].text
  }
}
