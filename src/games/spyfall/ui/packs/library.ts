import { shallowRef } from 'vue'
import { deleteRow, listRows, writeRow } from '../../../../storage/rows'
import { toast } from '../../../../ui/toast'
import { BUILT_IN } from '../../packs/builtIn'
import { freeName } from '../../packs/edit'
import type { Library } from '../../packs/mix'
import type { Pack } from '../../packs/pack'
import { packRows } from './rows'

const ID_BYTES = 12

/** This device's own packs. Changes show here at once, and reach storage in order. */
export const library = shallowRef<Library>({ packs: new Map(), damaged: [] })
/** The packs whose last change storage could not keep. They can be played until the page closes. */
export const unsaved = shallowRef<ReadonlyMap<string, Pack>>(new Map())

/** What is still to be written, by id: only the latest of each, and null for a deletion. */
const pending = new Map<string, Pack | null>()
let writing: Promise<void> = Promise.resolve()

/** Reads the packs again, since a restore or another tab may have changed them. */
export async function loadLibrary(): Promise<Library> {
  const before = library.value
  await writing
  const { rows, damaged } = await listRows(packRows)
  // An edit made meanwhile is newer than what was read.
  if (library.value === before) {
    const stored = rows.map(({ key, value }) => [key, value] as const)
    library.value = { packs: new Map([...stored, ...unsaved.value]), damaged }
  }
  return library.value
}

export function savePack(id: string, pack: Pack): Promise<void> {
  library.value = { ...library.value, packs: new Map(library.value.packs).set(id, pack) }
  return write(id, pack)
}

/** Always a new pack, under a name that no other has. Gives its id. */
export function addPack(pack: Pack): string {
  const taken = [...BUILT_IN.values(), ...library.value.packs.values()].map(({ name }) => name)
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES))
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
  void savePack(id, { name: freeName(pack.name, taken), locations: pack.locations })
  return id
}

export function addEmptyPack(): string {
  return addPack({ name: 'My pack', locations: [] })
}

/** Offers the way back, for a pack that can be read. */
export function deletePack(id: string): Promise<void> {
  const packs = new Map(library.value.packs)
  const pack = packs.get(id)
  packs.delete(id)
  library.value = { packs, damaged: library.value.damaged.filter((other) => other !== id) }
  if (pack) {
    toast(`Deleted “${pack.name}”.`, { action: { label: 'Undo', run: () => savePack(id, pack) } })
  }
  return write(id, null)
}

export function sortedPacks(): [id: string, pack: Pack][] {
  return [...library.value.packs].sort(([, a], [, b]) => a.name.localeCompare(b.name))
}

function write(id: string, pack: Pack | null): Promise<void> {
  pending.set(id, pack)
  writing = writing.then(async () => {
    const latest = pending.get(id)
    if (latest === undefined) return
    pending.delete(id)
    const kept = await (latest === null
      ? deleteRow(packRows, id)
      : writeRow(packRows, id, { ...latest, editedAt: Date.now() }))
    const held = new Map(unsaved.value)
    if (kept || latest === null) held.delete(id)
    else held.set(id, latest)
    unsaved.value = held
  })
  return writing
}
