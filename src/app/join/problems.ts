import { t } from '../../language/t'
import type { JoinProblem } from '../../session/session'
import { brokerTrouble } from '../connection/words'
import { farewellWords } from '../room/farewells'

export function joinProblemWords(problem: JoinProblem, code: string): string {
  switch (problem) {
    case 'no-room':
      return t('join-no-room', { code })
    case 'no-internet':
      return `${brokerTrouble()} ${t('join-no-internet')}`
    case 'slow':
      return `${brokerTrouble(true)} ${t('join-slow')}`
    case 'unreachable':
      return `${t('connection-unreachable')} ${t('connection-no-network-cure')}`
    default:
      return farewellWords(problem).text
  }
}
