import { t } from '../../language/t'
import { onStorageTrouble, type StorageTrouble } from '../../storage/trouble'
import { toast } from '../../ui/toast'

/** The same trouble is not told again within this time, so that it cannot cover a game. */
const REPEAT_AFTER_MS = 60_000

export function tellStorageTrouble(): () => void {
  const toldAt = new Map<StorageTrouble, number>()
  return onStorageTrouble((trouble) => {
    if (Date.now() - (toldAt.get(trouble) ?? 0) < REPEAT_AFTER_MS) return
    toldAt.set(trouble, Date.now())
    toast(t(`storage-trouble-${trouble}`), { tone: 'error' })
  })
}
