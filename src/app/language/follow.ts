import { watch, watchEffect } from 'vue'
import { wantedLanguage } from '../../language/choice'
import { switchLanguage } from '../../language/load'
import { t } from '../../language/t'
import { toast } from '../../ui/toast'

/** Keeps the page in the language that is wanted. */
export function followLanguage(): void {
  const follow = (): void =>
    void switchLanguage(wantedLanguage.value).catch(() =>
      toast(t('language-not-loaded'), {
        tone: 'error',
        action: { label: t('button-try-again'), run: follow },
      }),
    )
  watch(wantedLanguage, follow)
  watchEffect(() => (document.title = t('page-title')))
}
