import { type Ref, shallowRef, watch } from 'vue'
import { findLanguage, loadSections } from './load'
import { type Catalogue, catalogueOf } from './t'

/** One section of another language than the screen's, for `wordsIn`. Null until it has loaded. */
export function useSecondCatalogue(
  tag: () => string | null | undefined,
  section: string,
): Readonly<Ref<Catalogue | null>> {
  const catalogue = shallowRef<Catalogue | null>(null)
  watch(
    () => findLanguage(tag()),
    (wanted) => {
      catalogue.value = null
      if (!wanted) return
      loadSections(wanted, [section]).then(
        () => tag() === wanted.tag && (catalogue.value = catalogueOf(wanted)),
        // The screen's own language is still there.
        () => {},
      )
    },
    { immediate: true },
  )
  return catalogue
}
