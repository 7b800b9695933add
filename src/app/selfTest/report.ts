import { version } from '../../../package.json'
import { appleVersion, isInsideApp, isInstalled, isIos, type Agent } from '../../device/browser'
import { verdictOf, type Finding } from '../connection/finding'

export interface Item {
  readonly title: string
  readonly finding?: Finding
  /** Its message may name a server, and is left out of the report. */
  readonly isPrivate?: boolean
}

/** In this order, since most also give the names of those after them. */
const BROWSERS: [name: string, version: RegExp][] = [
  ['Samsung Internet', /SamsungBrowser\/(\d+)/],
  ['Edge', /Edg\w*\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/(\d+\.\d+)/],
]

/** The kind of browser, and nothing that tells one person's from another's. */
export function describeBrowser(agent: Agent): string {
  const { userAgent } = agent
  const [browser = 'An unnamed browser'] = BROWSERS.flatMap(([name, pattern]) => {
    const found = pattern.exec(userAgent)
    return found ? `${name} ${found[1]}` : []
  })
  const system = isIos(agent)
    ? `iOS ${appleVersion(agent)?.join('.') ?? ''}`.trim()
    : (['Android', 'Windows', 'Mac', 'Linux'].find((name) => userAgent.includes(name)) ??
      'another system')
  const place = isInsideApp(agent) ? 'inside another app' : 'in a tab'
  return `${browser} on ${system}, ${isInstalled(agent) ? 'installed' : place}`
}

export function writeReport(items: readonly Item[]): string {
  const lines = items.flatMap(({ title, finding, isPrivate }) => {
    if (!finding) return []
    const words = isPrivate ? [] : [finding.message, finding.detail ? `(${finding.detail})` : []]
    return [`${title}: ${verdictOf(finding)}.`, ...words.flat()].join(' ')
  })
  return [
    `Parlour ${version} self-test`,
    describeBrowser(navigator),
    `Window ${innerWidth} × ${innerHeight}`,
    '',
    ...lines,
  ].join('\n')
}
