import type { PlannedMatch } from '../../games/manifest'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import { toast } from '../../ui/toast'

/** Sends matches to the room once they have loaded: as a new programme, or with no name as more. */
export async function lineUp(
  handle: RoomHandle,
  name: string | null,
  matches: Promise<(PlannedMatch & { game: string })[]>,
): Promise<void> {
  const settings = await matches.catch(() => null)
  if (settings) handle.command({ type: 'lineUp', name, settings })
  else toast(t('programme-not-loaded'), { tone: 'error' })
}
