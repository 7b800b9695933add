import { inject, onScopeDispose } from 'vue'
import { routerKey } from 'vue-router'
import { t } from '../../../../language/t'
import { confirm } from '../../../../ui/confirm'

/**
 * A sheet saves as it is typed in, so leaving it can lose only what has a fault. The result asks
 * about that, and so do Back and a reload for as long as the sheet is open.
 */
export function useMayClose(fault: () => string | undefined): () => Promise<boolean> {
  async function mayClose(): Promise<boolean> {
    const body = fault()
    if (body === undefined) return true
    return confirm({
      title: t('shelf-unsaved'),
      body,
      action: t('shelf-close-anyway'),
      danger: true,
    })
  }

  function onUnload(event: Event): void {
    if (fault() !== undefined) event.preventDefault()
  }

  const stopGuarding = inject(routerKey, null)?.beforeEach(mayClose)
  addEventListener('beforeunload', onUnload)
  onScopeDispose(() => {
    stopGuarding?.()
    removeEventListener('beforeunload', onUnload)
  })
  return mayClose
}
