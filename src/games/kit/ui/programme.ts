import type { InjectionKey, Ref } from 'vue'

/** Where a result stands in a programme. */
export interface InProgramme {
  /** The match is over, and the evening's totals follow. */
  readonly isOver: boolean
  /** How many rounds it was given. */
  readonly rounds: number | null
  showTotals(): void
}

/** The room provides it. It holds null while games are picked one at a time. */
export const IN_PROGRAMME: InjectionKey<Readonly<Ref<InProgramme | null>>> = Symbol()
