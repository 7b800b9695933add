import { safeParse, type GenericSchema } from 'valibot'
import { askWorker } from '../../../../device/inWorker'
import { plural } from '../../../../ui/format'
import type { Gifts } from '../../../manifest'
import type { Reading } from '../../files/reader'
import type { Source } from '../../files/source'
import type { Named, Shelf } from './shelf'

const NOT_LOADED = 'Part of Parlour didn’t load. Go online, reload and try again.'

/** A kind of thing that hosts bring to a game, such as packs. */
export interface Material<Item extends Named> {
  /** "location pack", and "pack" for short. */
  readonly label: string
  readonly noun: string
  /** The route of its page. */
  readonly path: string
  readonly shelf: Shelf<Item>
  readonly schema: GenericSchema<unknown, Item>
  /** How many of what it has: 12 and "location". */
  size(item: Item): number
  unit(item?: Item): string
  /** A worker that answers a `Source` with its reading. */
  reader(): Worker
}

/** One form in which it is exported. The first is Parlour's own, which a link holds too. */
export interface FileForm<Item> {
  readonly label: string
  readonly title: string
  readonly use: string
  readonly extension: string
  readonly type: string
  write(item: Item): string
}

export function sizeText<Item extends Named>(material: Material<Item>, item: Item): string {
  return plural(material.size(item), material.unit(item))
}

/** Reads in a worker, since this page may be relaying a room. */
export function readAway<Item extends Named>(
  material: Material<Item>,
  source: Source,
): Promise<Reading<Item>> {
  return askWorker<Reading<Item>>(material.reader(), source).catch(() => ({
    ok: false,
    message: NOT_LOADED,
  }))
}

export function giftsOf<Item extends Named>(material: Material<Item>): Gifts {
  const { label, shelf, schema } = material
  return {
    label,
    describe: (size) => plural(size, material.unit()),
    async list() {
      await shelf.load()
      const all = shelf
        .sorted()
        .map(([, value]) => ({ name: value.name, size: material.size(value), value }))
      return all.filter(({ size }) => size > 0)
    },
    async keep(value) {
      const { success, output } = safeParse(schema, value)
      await shelf.load()
      return success ? (shelf.get(shelf.add(output))?.name ?? null) : null
    },
  }
}

export function ownFile<Item>(write: (item: Item) => string): FileForm<Item> {
  const use = 'For a friend, or another device.'
  return {
    label: 'JSON',
    title: 'Parlour’s own file',
    use,
    extension: 'json',
    type: 'application/json',
    write,
  }
}
