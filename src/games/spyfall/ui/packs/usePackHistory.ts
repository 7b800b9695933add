import { computed, shallowRef, watch } from 'vue'
import type { ComputedRef } from 'vue'
import type { Pack } from '../../packs/pack'

const MAX_UNDO_STEPS = 100

export interface PackHistory {
  readonly canUndo: ComputedRef<boolean>
  readonly canRedo: ComputedRef<boolean>
  /** Changes that follow each other with the same `step` are undone as one. */
  change(pack: Pack, step?: symbol): void
  undo(): void
  redo(): void
}

export function usePackHistory(read: () => Pack, write: (pack: Pack) => unknown): PackHistory {
  const past = shallowRef<Pack[]>([])
  const future = shallowRef<Pack[]>([])
  let lastStep: symbol | undefined

  let own = read()

  function save(pack: Pack): void {
    write((own = pack))
  }

  // Undoing past another tab's change would throw that away.
  watch(read, (pack) => {
    if (pack === own) return
    past.value = future.value = []
    lastStep = undefined
  })

  function move(from: typeof past, to: typeof past): void {
    const pack = from.value.at(-1)
    if (!pack) return
    from.value = from.value.slice(0, -1)
    to.value = [...to.value, read()]
    lastStep = undefined
    save(pack)
  }

  return {
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    change(pack, step = Symbol()) {
      if (step !== lastStep) past.value = [...past.value, read()].slice(-MAX_UNDO_STEPS)
      lastStep = step
      future.value = []
      save(pack)
    },
    undo: () => move(past, future),
    redo: () => move(future, past),
  }
}
