import { computed, onScopeDispose, ref, type Ref } from 'vue'
import { isInsideApp } from '../../device/browser'
import { t } from '../../language/t'
import { onStorageTrouble } from '../../storage/trouble'

/** A sentence that names what this browser lacks, and the cure. Null if it lacks nothing. */
export function useMissingParts(): Readonly<Ref<string | null>> {
  const inApp = isInsideApp()
  const hasCamera = !isSecureContext || navigator.mediaDevices !== undefined
  const hasStorage = ref(true)
  onScopeDispose(onStorageTrouble((trouble) => (hasStorage.value &&= trouble !== 'missing')))

  function lacking(): 'nothing' | 'camera' | 'storage' | 'both' {
    if (hasStorage.value) return hasCamera ? 'nothing' : 'camera'
    return hasCamera ? 'storage' : 'both'
  }

  return computed(() => {
    const lacks = lacking()
    if (inApp) return `${t('connection-app-lacks', { lacks })} ${t('connection-app-cure')}`
    if (lacks === 'nothing') return null
    return `${t('connection-browser-lacks', { lacks })} ${t('connection-browser-cure')}`
  })
}
