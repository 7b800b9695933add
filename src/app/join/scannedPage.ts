import type { Router } from 'vue-router'

/** The route of a link to a page that QR codes lead to, whichever address the link has. */
export function scannedPage(router: Router, text: string): string | null {
  const route = /#(\/[\w/.-]+)/.exec(text)?.[1]
  return route && router.resolve(route).meta.scanned ? route : null
}
