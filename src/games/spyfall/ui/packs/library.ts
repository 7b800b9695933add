import { shallowRef } from 'vue'
import { deleteRow, listRows, updateRow } from '../../../../storage/rows'
import { toast } from '../../../../ui/toast'
import { BUILT_IN } from '../../packs/builtIn'
import { freeName } from '../../packs/edit'
import type { Library } from '../../packs/mix'
import type { Pack } from '../../packs/pack'
import { isSamePack, rebasePack } from '../../packs/rebase'
import { packRows } from './rows'

const ID_BYTES = 12

/** This device's own packs. Changes show here at once, and reach storage in order. */
export const library = shallowRef<Library>({ packs: new Map(), damaged: [] })
/** The packs whose last change storage could not keep. They can be played until the page closes. */
export const unsaved = shallowRef<ReadonlyMap<string, Pack>>(new Map())

/** What is still to be written, by id: only the latest of each, and null for a deletion. */
const pending = new Map<string, Pack | null>()
/** Each pack as this tab last read or wrote it. If storage has another, a second tab has been at it. */
const stored = new Map<string, Pack>()
/** New packs that nothing has been typed in. They are not stored, and go when their editor closes. */
const untouched = new Map<string, Pack>()
let writing: Promise<void> = Promise.resolve()

/** Reads the packs again, since a restore or another tab may have changed them. */
export async function loadLibrary(): Promise<Library> {
  const before = library.value
  await writing
  const { rows, damaged } = await listRows(packRows)
  // An edit made meanwhile is newer than what was read.
  if (library.value === before) {
    const read = rows.map(({ key, value }) => {
      const known = before.packs.get(key)
      if (!unsaved.value.has(key)) stored.set(key, value)
      return [key, known && isSamePack(known, value) ? known : value] as const
    })
    library.value = { packs: new Map([...read, ...unsaved.value, ...untouched]), damaged }
  }
  return library.value
}

function show(id: string, pack: Pack | null): void {
  const packs = new Map(library.value.packs)
  if (pack) packs.set(id, pack)
  else packs.delete(id)
  library.value = { packs, damaged: library.value.damaged.filter((other) => other !== id) }
}

export function savePack(id: string, pack: Pack): Promise<void> {
  show(id, pack)
  return write(id, pack)
}

/** An id for a new pack, and that pack under a name that no other has. */
function asNew({ name, locations }: Pack): [id: string, pack: Pack] {
  const taken = [...BUILT_IN.values(), ...library.value.packs.values()].map((pack) => pack.name)
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES))
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
  return [id, { name: freeName(name, taken), locations }]
}

/** Always a new pack. Gives its id. */
export function addPack(given: Pack): string {
  const [id, pack] = asNew(given)
  void savePack(id, pack)
  return id
}

export function addEmptyPack(): string {
  const [id, pack] = asNew({ name: 'My pack', locations: [] })
  untouched.set(id, pack)
  show(id, pack)
  return id
}

export function dropIfUntouched(id: string): void {
  if (untouched.delete(id)) show(id, null)
}

/** Offers the way back, for a pack that can be read. */
export function deletePack(id: string): Promise<void> {
  const pack = library.value.packs.get(id)
  show(id, null)
  if (pack) {
    toast(`Deleted “${pack.name}”.`, { action: { label: 'Undo', run: () => savePack(id, pack) } })
  }
  return write(id, null)
}

export function sortedPacks(): [id: string, pack: Pack][] {
  return [...library.value.packs].sort(([, a], [, b]) => a.name.localeCompare(b.name))
}

function write(id: string, pack: Pack | null): Promise<void> {
  untouched.delete(id)
  pending.set(id, pack)
  writing = writing.then(async () => {
    const latest = pending.get(id)
    if (latest === undefined) return
    pending.delete(id)
    const kept = await (latest === null ? deleteRow(packRows, id) : store(id, latest))
    const held = new Map(unsaved.value)
    if (kept || latest === null) held.delete(id)
    else held.set(id, latest)
    unsaved.value = held
  })
  return writing
}

/** Writes a pack, together with what another tab has changed in it meanwhile. */
async function store(id: string, mine: Pack): Promise<boolean> {
  const base = stored.get(id)
  let written = mine
  const kept = await updateRow(packRows, id, (old) => {
    written = old && base && !isSamePack(old, base) ? rebasePack(base, mine, old) : mine
    return { ...written, editedAt: Date.now() }
  })
  if (kept) stored.set(id, written)
  const shown = library.value.packs.get(id)
  if (kept && shown && written !== mine) {
    const latest = rebasePack(mine, shown, written)
    show(id, latest)
    if (pending.has(id)) pending.set(id, latest)
    toast(`“${latest.name}” was changed in another tab too. Both changes are kept.`)
  }
  return kept
}
