import { computed, onScopeDispose, ref, type Ref } from 'vue'
import { isInsideApp } from '../../device/browser'
import { onStorageTrouble } from '../../storage/trouble'
import { listNames } from '../../ui/format'

/** A sentence that names what this browser lacks, and the cure. Null if it lacks nothing. */
export function useMissingParts(): Readonly<Ref<string | null>> {
  const inApp = isInsideApp()
  const hasCamera = !isSecureContext || navigator.mediaDevices !== undefined
  const hasStorage = ref(true)
  onScopeDispose(onStorageTrouble((trouble) => (hasStorage.value &&= trouble !== 'missing')))

  return computed(() => {
    const lacks = [
      ...(hasCamera ? [] : ['has no camera for scanning codes']),
      ...(hasStorage.value ? [] : ['has no storage for your seat and records']),
      ...(hasStorage.value && inApp ? ['may forget your seat once it is closed'] : []),
    ]
    if (lacks.length === 0) return null
    return inApp
      ? `This app’s own browser ${listNames(lacks)}. Room codes work here, but it is better to open the link in your browser.`
      : `This browser ${listNames(lacks)}. Room codes still work. If a chat app opened this, open the link in your browser.`
  })
}
