import { safeParse, type GenericSchema } from 'valibot'
import { askWorker } from '../../../../device/inWorker'
import type { IdWith, PlainId } from '../../../../language/ids'
import { t } from '../../../../language/t'
import type { Gifts } from '../../../manifest'
import type { Reading } from '../../files/reader'
import { refused } from '../../files/report'
import type { Source } from '../../files/source'
import type { Named, Shelf } from './shelf'

/** Each sentence that names the material. Other languages cannot have a noun put into one. */
export interface MaterialWords extends Pick<Gifts, 'offered' | 'kept'> {
  /** The titles of the page of them all, of the device's own, and of an editor. */
  readonly all: PlainId
  readonly yours: PlainId
  readonly edit: PlainId
  /** Buttons. */
  readonly make: PlainId
  readonly import: PlainId
  readonly save: PlainId
  readonly seeAll: PlainId
  readonly deleteDamaged: PlainId
  /** The label of its name, and the name of one that is imported with none. */
  readonly name: PlainId
  readonly unnamed: PlainId
  readonly reading: PlainId
  readonly noneYet: PlainId
  readonly missing: PlainId
  readonly damaged: PlainId
  readonly someDamaged: IdWith<{ count: number }>
  readonly unsaved: PlainId
  /** Names the files that it takes. */
  readonly drop: PlainId
  /** Of what can be pasted. */
  readonly example: PlainId
  readonly inLink: PlainId
  readonly notInLink: PlainId
  /** "12 locations", "Found 12 locations" and "Location pack · 12 locations". */
  readonly size: IdWith<Size>
  readonly found: IdWith<Size>
  readonly gift: IdWith<Omit<Size, 'kind'>>
}

/** `digits` is the count with no separator in it. */
interface Size {
  readonly count: number
  readonly digits: string
  readonly kind: string
}

/** A kind of thing that hosts bring to a game, such as packs. */
export interface Material<Item extends Named> {
  readonly words: MaterialWords
  /** The route of its page. */
  readonly path: string
  readonly shelf: Shelf<Item>
  readonly schema: GenericSchema<unknown, Item>
  size(item: Item): number
  /** What its size counts, where that differs from one to another. */
  kind?(item: Item): string
  /** A worker that answers a `Source` with its reading. */
  reader(): Worker
}

/** One form in which it is exported. The first is Parlour's own, which a link holds too. */
export interface FileForm<Item> {
  readonly label: string
  readonly title: PlainId
  readonly use: PlainId
  readonly extension: string
  readonly type: string
  write(item: Item): string
}

export function sizeOf<Item extends Named>(material: Material<Item>, item: Item): Size {
  const count = material.size(item)
  return { count, digits: String(count), kind: material.kind?.(item) ?? '' }
}

export function sizeText<Item extends Named>(material: Material<Item>, item: Item): string {
  return t(material.words.size, sizeOf(material, item))
}

/** Reads in a worker, since this page may be relaying a room. */
export function readAway<Item extends Named>(
  material: Material<Item>,
  source: Source,
): Promise<Reading<Item>> {
  return askWorker<Reading<Item>>(material.reader(), source).catch(() =>
    refused({ code: 'file-no-reader' }),
  )
}

export function giftsOf<Item extends Named>(material: Material<Item>): Gifts {
  const { words, shelf, schema } = material
  return {
    offered: words.offered,
    kept: words.kept,
    describe: (count) => t(words.gift, { count, digits: String(count) }),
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
  return {
    label: 'JSON',
    title: 'shelf-own-file',
    use: 'shelf-own-file-use',
    extension: 'json',
    type: 'application/json',
    write,
  }
}
