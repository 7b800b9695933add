import { version } from '../../../package.json'
import { appleVersion, isInsideApp, isInstalled, isIos, type Agent } from '../../device/browser'
import type { PlainId } from '../../language/ids'
import { t } from '../../language/t'
import { verdictOf, type Finding } from '../connection/finding'

export interface Item {
  readonly title: PlainId
  readonly finding?: Finding
  /** Its message may name a server, and is left out of the report. */
  readonly isPrivate?: boolean
}

/** In this order, since most also give the names of those after them. */
const browsers = (): [name: string, version: RegExp][] => [
  [t('test-report-samsung'), /SamsungBrowser\/(\d+)/],
  ['Edge', /Edg\w*\/(\d+)/],
  ['Firefox', /(?:Firefox|FxiOS)\/(\d+)/],
  ['Chrome', /(?:Chrome|CriOS)\/(\d+)/],
  ['Safari', /Version\/(\d+\.\d+)/],
]

/** The kind of browser, and nothing that tells one person's from another's. */
export function describeBrowser(agent: Agent): string {
  const { userAgent } = agent
  const [browser = 'unknown'] = browsers().flatMap(([name, pattern]) => {
    const found = pattern.exec(userAgent)
    return found ? `${name} ${found[1]}` : []
  })
  const system = isIos(agent)
    ? `iOS ${appleVersion(agent)?.join('.') ?? ''}`.trim()
    : (['Android', 'Windows', 'Mac', 'Linux'].find((name) => userAgent.includes(name)) ?? 'unknown')
  const place = isInsideApp(agent) ? 'app' : 'tab'
  const device = t('test-report-browser', { browser, system })
  return t('test-report-place', { device, place: isInstalled(agent) ? 'installed' : place })
}

/** In the screen's language, so that the user can read what they send. */
export function writeReport(items: readonly Item[]): string {
  const lines = items.flatMap(({ title, finding, isPrivate }) => {
    if (!finding) return []
    const words = isPrivate ? [] : [finding.message(), finding.detail ? `(${finding.detail})` : []]
    const line = t('test-report-line', { title: t(title), verdict: verdictOf(finding) })
    return [line, ...words.flat()].join(' ')
  })
  return [
    t('test-report-title', { version }),
    describeBrowser(navigator),
    t('test-report-window', { size: `${innerWidth} × ${innerHeight}` }),
    '',
    ...lines,
  ].join('\n')
}
