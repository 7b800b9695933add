// What no feature test can tell about a browser, from the name that it gives itself.

export type Agent = Pick<Navigator, 'userAgent' | 'maxTouchPoints'> & {
  /** iOS alone has it: true in an app on the Home Screen. */
  readonly standalone?: boolean
}

/** Android's web view marks itself with "wv". The rest are apps that add their own name. */
const APP_NAMES =
  /; wv\)|\b(FBAN|FBAV|FB_IAB|Instagram|Line\/|MicroMessenger|Snapchat|musical_ly|BytedanceWebview|LinkedInApp|KAKAOTALK|Telegram)/

/** Every browser there is Safari underneath. An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos({ userAgent, maxTouchPoints }: Agent): boolean {
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1)
}

export function isMacSafari(agent: Agent): boolean {
  return !isIos(agent) && /Macintosh(?!.*(Chrome|Firefox)\/)/.test(agent.userAgent)
}

/** Such as `[17, 5]`. Safari's own number comes first, since from 26 on the system's stands still. */
export function appleVersion({ userAgent }: Agent): [major: number, minor: number] | null {
  const found = /Version\/(\d+)\.(\d+)/.exec(userAgent) ?? / OS (\d+)_(\d+)/.exec(userAgent)
  return found && [Number(found[1]), Number(found[2])]
}

export function isInstalled(agent: Agent = navigator): boolean {
  return agent.standalone ?? matchMedia('(display-mode: standalone)').matches
}

/** The browser inside a chat or social app. It often lacks the camera, and what it stores stays in that app. */
export function isInsideApp(agent: Agent = navigator): boolean {
  if (APP_NAMES.test(agent.userAgent)) return true
  return isIos(agent) && !agent.userAgent.includes('Safari/') && !isInstalled(agent)
}
