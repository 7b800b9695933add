import * as v from 'valibot'
import { watch } from 'vue'
import { findManifest } from '../../games/manifests'
import type { RoomHandle } from '../../session/handle'
import { readLocal, writeLocal } from '../../storage/local'

const KEY = 'games.known'
const KnownSchema = v.object({ version: v.literal(1), games: v.array(v.string()) })

/** The games that have been played on this device, with `played` among them from now on. */
export async function knownGames(played?: string): Promise<string[]> {
  const stored = (await readLocal(KEY, KnownSchema))?.games.filter((id) => findManifest(id)) ?? []
  if (!played || stored.includes(played)) return stored
  const games = [...stored, played]
  await writeLocal(KEY, { version: 1, games })
  return games
}

/** Tells the room which games need no lesson for this player's sake, and notes each that they play. */
export function useKnownGames(handle: RoomHandle): void {
  const { room, me } = handle
  if (me.value.id !== null) {
    void knownGames().then((games) => games.length > 0 && handle.command({ type: 'knows', games }))
  }
  watch(
    () => me.value.seat !== null && room.value.match !== null && room.value.game,
    (playing) => playing && knownGames(playing),
    { immediate: true },
  )
}
