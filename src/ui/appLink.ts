import { inject, shallowRef } from 'vue'
import { t } from '../language/t'
import { appAddress, PUBLIC_ADDRESS } from '../device/address'
import { copyText, shareLink } from '../device/share'
import { toast } from './toast'

/** Gives the link to a route. It asks for the address now, since a share sheet opens only in a tap. */
export function useAppLink(): (route: string) => string {
  const address = shallowRef(appAddress())
  if (location.hostname === 'localhost' || location.hostname === '127.0.0.1') {
    inject(PUBLIC_ADDRESS, null)?.().then(
      (known) => (address.value = known),
      () => undefined,
    )
  }
  return (route) => `${address.value}#${route}`
}

/** By the share sheet, or else the clipboard. */
export async function passOnLink(link: string, title: string): Promise<void> {
  if (await shareLink(link, title)) return
  if (await copyText(link)) toast(t('link-copied'), { tone: 'good' })
  else toast(t('link-not-copied'), { tone: 'error' })
}
