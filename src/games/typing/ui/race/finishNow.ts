import { confirm } from '../../../../ui/confirm'
import type { TypingMatch } from '../match'

export async function finishNow(match: TypingMatch): Promise<void> {
  const sure = await confirm({
    title: 'Finish the race now?',
    body: 'Everyone is ranked by how far they have come. If nobody has typed yet, there is no result.',
    action: 'Finish race',
  })
  if (sure) match.send({ type: 'finishNow' })
}
