import { computed, shallowRef, watch, type ComputedRef } from 'vue'

const MAX_UNDO_STEPS = 100

export interface History<Item> {
  readonly canUndo: ComputedRef<boolean>
  readonly canRedo: ComputedRef<boolean>
  /** Changes that follow each other with the same `step` are undone as one. */
  change(item: Item, step?: symbol): void
  undo(): void
  redo(): void
}

export function useHistory<Item>(read: () => Item, write: (item: Item) => unknown): History<Item> {
  const past = shallowRef<Item[]>([])
  const future = shallowRef<Item[]>([])
  let lastStep: symbol | undefined

  let own = read()

  function save(item: Item): void {
    write((own = item))
  }

  // Undoing past another tab's change would throw that away.
  watch(read, (item) => {
    if (item === own) return
    past.value = future.value = []
    lastStep = undefined
  })

  function move(from: typeof past, to: typeof past): void {
    const item = from.value.at(-1)
    if (!item) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, read()]
    lastStep = undefined
    save(item)
  }

  return {
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    change(item, step = Symbol()) {
      if (step !== lastStep) past.value = [...past.value, read()].slice(-MAX_UNDO_STEPS)
      lastStep = step
      future.value = []
      save(item)
    },
    undo: () => move(past, future),
    redo: () => move(future, past),
  }
}
