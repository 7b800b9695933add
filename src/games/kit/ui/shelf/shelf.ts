import { shallowRef } from 'vue'
import { t } from '../../../../language/t'
import { deleteRow, listRows, updateRow } from '../../../../storage/rows'
import { compareText } from '../../../../ui/format'
import { toast } from '../../../../ui/toast'
import type { RowKind } from '../../../manifest'
import { freeName } from '../../files/names'

const ID_BYTES = 12

export interface Named {
  readonly name: string
}

export interface Contents<Item> {
  readonly items: ReadonlyMap<string, Item>
  /** The ids of those that could not be read. */
  readonly damaged: readonly string[]
}

export interface ShelfRules<Item extends Named> {
  readonly rows: RowKind<Item & { readonly editedAt: number }>
  /** What a new one starts as. */
  empty(): Item
  /** The names of the built-in ones. */
  taken?(): readonly string[]
  isSame(one: Item, other: Item): boolean
  /** Two tabs have changed `base`, and neither's work is dropped. */
  rebase(base: Item, mine: Item, theirs: Item): Item
}

/** This device's own packs, or lists. Changes show at once, and reach storage in order. */
export class Shelf<Item extends Named> {
  readonly contents = shallowRef<Contents<Item>>({ items: new Map(), damaged: [] })
  /** Those whose last change storage could not keep. They can be played until the page closes. */
  readonly unsaved = shallowRef<ReadonlyMap<string, Item>>(new Map())

  /** What is still to be written, by id: only the latest of each, and null for a deletion. */
  private readonly pending = new Map<string, Item | null>()
  /** Each as this tab last read or wrote it. If storage has another, a second tab has been at it. */
  private readonly stored = new Map<string, Item>()
  /** New ones that nothing has been typed in. They are not stored, and go when their editor closes. */
  private readonly untouched = new Map<string, Item>()
  private writing = Promise.resolve()

  constructor(private readonly rules: ShelfRules<Item>) {}

  get(id: string | null | undefined): Item | undefined {
    return this.contents.value.items.get(id ?? '')
  }

  sorted(): [id: string, item: Item][] {
    return [...this.contents.value.items].sort(([, a], [, b]) => compareText(a.name, b.name))
  }

  /** Reads them again, since a restore or another tab may have changed them. */
  readonly load = async (): Promise<void> => {
    const { contents, unsaved, rules } = this
    const before = contents.value
    await this.writing
    const { rows, damaged } = await listRows(rules.rows)
    // An edit made meanwhile is newer than what was read.
    if (contents.value !== before) return
    const read = rows.map(({ key, value }): [string, Item] => {
      const known = before.items.get(key)
      if (!unsaved.value.has(key)) this.stored.set(key, value)
      return [key, known && rules.isSame(known, value) ? known : value]
    })
    contents.value = { items: new Map([...read, ...unsaved.value, ...this.untouched]), damaged }
  }

  save(id: string, item: Item): Promise<void> {
    this.show(id, item)
    return this.write(id, item)
  }

  /** Always a new one. Gives its id. */
  add(given: Item): string {
    const [id, item] = this.asNew(given)
    void this.save(id, item)
    return id
  }

  addEmpty(): string {
    const [id, item] = this.asNew(this.rules.empty())
    this.untouched.set(id, item)
    this.show(id, item)
    return id
  }

  dropIfUntouched(id: string): void {
    if (this.untouched.delete(id)) this.show(id, null)
  }

  /** Offers the way back, for one that can be read. */
  remove(id: string): Promise<void> {
    const item = this.get(id)
    this.show(id, null)
    if (item) {
      const action = { label: t('button-undo'), run: () => this.save(id, item) }
      toast(t('shelf-deleted', { name: item.name }), { action })
    }
    return this.write(id, null)
  }

  private show(id: string, item: Item | null): void {
    const { items, damaged } = this.contents.value
    this.contents.value = {
      items: withItem(items, id, item),
      damaged: damaged.filter((one) => one !== id),
    }
  }

  /** An id, and the item under a name that no other has. */
  private asNew(item: Item): [id: string, item: Item] {
    const taken = [...(this.rules.taken?.() ?? []), ...this.sorted().map(([, { name }]) => name)]
    const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES))
    const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
    return [id, { ...item, name: freeName(item.name, taken) }]
  }

  private write(id: string, item: Item | null): Promise<void> {
    const { pending, unsaved, rules } = this
    this.untouched.delete(id)
    pending.set(id, item)
    return (this.writing = this.writing.then(async () => {
      const latest = pending.get(id)
      if (latest === undefined) return
      pending.delete(id)
      const kept = await (latest === null ? deleteRow(rules.rows, id) : this.store(id, latest))
      unsaved.value = withItem(unsaved.value, id, kept ? null : latest)
    }))
  }

  /** Writes one, together with what another tab has changed in it meanwhile. */
  private async store(id: string, mine: Item): Promise<boolean> {
    const { rows, isSame, rebase } = this.rules
    const base = this.stored.get(id)
    let written = mine
    const kept = await updateRow(rows, id, (old) => {
      written = old && base && !isSame(old, base) ? rebase(base, mine, old) : mine
      return { ...written, editedAt: Date.now() }
    })
    if (kept) this.stored.set(id, written)
    const shown = this.get(id)
    if (kept && shown && written !== mine) {
      const latest = rebase(mine, shown, written)
      this.show(id, latest)
      if (this.pending.has(id)) this.pending.set(id, latest)
      toast(t('shelf-both-kept', { name: latest.name }))
    }
    return kept
  }
}

function withItem<Item>(
  items: ReadonlyMap<string, Item>,
  id: string,
  item: Item | null,
): Map<string, Item> {
  const next = new Map(items)
  if (item) next.set(id, item)
  else next.delete(id)
  return next
}
