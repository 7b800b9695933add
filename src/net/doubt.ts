/** Calls back when the page is shown again or the network changes, either of which can kill a socket in silence. */
export function onNetworkDoubt(listener: () => void, signal: AbortSignal): void {
  // Only Chromium tells of a change from one network to another.
  const { connection }: Navigator & { connection?: EventTarget } = navigator
  connection?.addEventListener('change', listener, { signal })
  for (const type of ['online', 'offline']) addEventListener(type, listener, { signal })
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal })
}
