import * as v from 'valibot'
import { computed, inject, provide, ref, type InjectionKey, type Ref } from 'vue'
import type { Language } from '../../../language/language'
import { findLanguage } from '../../../language/load'
import { useSecondCatalogue } from '../../../language/second'
import { language, type Catalogue } from '../../../language/t'
import { readLocal, writeLocal } from '../../../storage/local'
import type { Play } from './play'

const KEY = 'spyfall.tableLanguage'
const StoredSchema = v.object({ version: v.literal(1), shown: v.boolean() })

/** Built-in locations in the table's language, beneath the screen's own. */
export interface TableLanguage {
  /** Undefined where it would add nothing. */
  readonly offered: Readonly<Ref<Language | undefined>>
  /** The switch, which this device remembers. */
  readonly shown: Ref<boolean>
  /** Null unless it is offered, switched on and loaded. */
  readonly words: Readonly<Ref<Catalogue | null>>
}

const TABLE_LANGUAGE: InjectionKey<TableLanguage> = Symbol()

export function provideTableLanguage({ match, view }: Play): void {
  const chosen = ref<boolean>()
  void readLocal(KEY, StoredSchema).then((stored) => (chosen.value ??= stored?.shown))
  const shown = computed({
    get: () => chosen.value ?? false,
    set(on) {
      chosen.value = on
      void writeLocal(KEY, { version: 1, shown: on })
    },
  })
  const offered = computed(() =>
    match.tableLanguage !== language.value.tag && view.places.some((place) => 'id' in place)
      ? findLanguage(match.tableLanguage)
      : undefined,
  )
  const words = useSecondCatalogue(() => (shown.value ? offered.value?.tag : null), 'places')
  provide(TABLE_LANGUAGE, { offered, shown, words })
}

/** Null outside a match, as on a phone that has only a code. */
export function useTableLanguage(): TableLanguage | null {
  return inject(TABLE_LANGUAGE, null)
}
