import { onScopeDispose, shallowRef, type Ref } from 'vue'

const LOW_LEVEL = 0.1

interface Battery extends EventTarget {
  readonly level: number
  readonly charging: boolean
}

/** Only Chromium tells. Elsewhere it is never low. */
export function useLowBattery(): Readonly<Ref<boolean>> {
  const isLow = shallowRef(false)
  const shown = new AbortController()
  const device: Navigator & { getBattery?(): Promise<Battery> } = navigator
  onScopeDispose(() => shown.abort())
  device.getBattery?.().then(
    (battery) => {
      const look = (): void => void (isLow.value = battery.level < LOW_LEVEL && !battery.charging)
      look()
      for (const type of ['levelchange', 'chargingchange']) {
        battery.addEventListener(type, look, { signal: shown.signal })
      }
    },
    () => undefined,
  )
  return isLow
}
