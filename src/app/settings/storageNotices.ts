import { onStorageTrouble, type StorageTrouble } from '../../storage/trouble'
import { toast } from '../../ui/toast'

export const TROUBLE_WORDS: Record<StorageTrouble, string> = {
  missing: 'This browser lets Parlour keep nothing. You can play, but all is forgotten on closing.',
  full: 'This device is out of space, so that wasn’t saved. You can still play. Free some space to save.',
  failed:
    'Parlour couldn’t reach its saved data. You can still play. If it goes on, reopen the app.',
}

/** The same trouble is not told again within this time, so that it cannot cover a game. */
const REPEAT_AFTER_MS = 60_000

export function tellStorageTrouble(): () => void {
  const toldAt = new Map<StorageTrouble, number>()
  return onStorageTrouble((trouble) => {
    if (Date.now() - (toldAt.get(trouble) ?? 0) < REPEAT_AFTER_MS) return
    toldAt.set(trouble, Date.now())
    toast(TROUBLE_WORDS[trouble], { tone: 'error' })
  })
}
