const APPLE = 'AppleWebKit/605.1.15 (KHTML, like Gecko)'
const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko)'
const MAC = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'

const agent = (userAgent: string, maxTouchPoints = 5) => ({ userAgent, maxTouchPoints })
const iphoneStart = (system: string) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${system.replace('.', '_')} like Mac OS X) ${APPLE}`

export function iphone(version: string, { standalone = false, system = version } = {}) {
  const name = `${iphoneStart(system)} Version/${version} Mobile/15E148 Safari/604.1`
  return { ...agent(name), standalone }
}

/** Browsers as they name themselves. */
export const AGENTS = {
  iphone: iphone('18.4'),
  iphoneChrome: agent(`${iphoneStart('17.5')} CriOS/126.0.6478.54 Mobile/15E148 Safari/604.1`),
  iphoneInstagram: agent(`${iphoneStart('17.5')} Mobile/15E148 Instagram 335.0.0.32.98`),
  iphoneWebView: agent(`${iphoneStart('17.5')} Mobile/15E148`),
  iphoneInstalled: { ...agent(`${iphoneStart('17.5')} Mobile/15E148`), standalone: true },
  ipad: agent(`${MAC} ${APPLE} Version/17.5 Safari/605.1.15`),
  macSafari: agent(`${MAC} ${APPLE} Version/17.5 Safari/605.1.15`, 0),
  macChrome: agent(`${MAC} ${BLINK} Chrome/140.0.0.0 Safari/537.36`, 0),
  android: agent(
    `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} Chrome/140.0.0.0 Mobile Safari/537.36`,
  ),
  androidFirefox: agent('Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0'),
  androidWebView: agent(
    `Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) ${BLINK} Version/4.0 Chrome/140.0.0.0 Mobile Safari/537.36`,
  ),
  samsung: agent(
    `Mozilla/5.0 (Linux; Android 10; K) ${BLINK} SamsungBrowser/25.0 Chrome/121.0.0.0 Mobile Safari/537.36`,
  ),
}
