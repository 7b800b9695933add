import { t, tell } from '../../language/t'
import type { Restored } from '../../storage/backup'
import type { BackupFault } from '../../storage/backupRefusal'

export function faultWords(fault: BackupFault): string {
  return tell('backup-fault', 'label' in fault ? { ...fault, label: t(fault.label) } : fault)
}

export function restoredWords(restored: Restored, keptOwn: boolean): string {
  const changes = changeWords(restored)
  if (keptOwn) return `${changes ?? t('backup-none-added')} ${t('backup-kept-own')}`
  return changes ?? t(restored.unchanged > 0 ? 'backup-nothing-new' : 'backup-empty')
}

function changeWords({ added, merged: updated }: Restored): string | null {
  if (added > 0 && updated > 0) return t('backup-added-updated', { added, updated })
  if (added > 0) return t('backup-added', { added })
  return updated > 0 ? t('backup-updated', { updated }) : null
}
