import { t } from '../../../../language/t'
import { confirm } from '../../../../ui/confirm'
import type { TypingMatch } from '../match'

export async function finishNow(match: TypingMatch): Promise<void> {
  const sure = await confirm({
    title: t('typing-finish-title'),
    body: t('typing-finish-body'),
    action: t('typing-finish-action'),
  })
  if (sure) match.send({ type: 'finishNow' })
}
