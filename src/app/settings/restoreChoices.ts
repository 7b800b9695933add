import { diff } from '../../engine/patch'
import { t } from '../../language/t'
import { brokerOf, type NetConfig } from '../../net/config'
import type { BackupRow } from '../../storage/backupFile'
import type { RowKind } from '../../storage/rowKind'
import { readRow } from '../../storage/rows'
import { ask } from '../../ui/confirm'
import { listNames } from '../../ui/format'
import { SETTINGS_KEY, settingsRows, withoutPasswords, type Settings } from './row'

export interface Choices {
  readonly rows: readonly BackupRow[]
  /** The backup has settings or servers that this device was told not to take. */
  readonly keptOwn: boolean
}

const isSame = (one: unknown, other: unknown): boolean => diff(one, other) === undefined
const isDevice = ({ kind }: BackupRow): boolean => kind === settingsRows
const isSettings = ({ kind }: BackupRow): boolean => kind.kind === 'settings'
/** The schema of `settingsRows` has passed this row. */
const settingsIn = ({ value }: BackupRow): Partial<Settings> => value as Partial<Settings>

async function clashes({ kind, key, value }: BackupRow): Promise<boolean> {
  const mine = await readRow(kind, key)
  return mine !== undefined && !isSame(kind.merge(mine, value), kind.merge(value, mine))
}

function withoutServers(row: BackupRow): BackupRow {
  const entries = Object.entries(settingsIn(row)).filter(([name]) => name !== 'network')
  return { ...row, value: Object.fromEntries(entries) }
}

function withServers(row: BackupRow, network: NetConfig): BackupRow {
  const merge: RowKind['merge'] = (mine, theirs) =>
    Object.assign({}, row.kind.merge(mine, theirs), { network })
  return { ...row, kind: { ...row.kind, merge }, value: { ...settingsIn(row), network } }
}

function winning(row: BackupRow): BackupRow {
  return { ...row, kind: { ...row.kind, merge: (mine, theirs) => row.kind.merge(theirs, mine) } }
}

function askAboutSettings(): Promise<boolean | null> {
  return ask({
    title: t('backup-settings-title'),
    body: t('backup-settings-body'),
    action: t('backup-use-settings'),
    otherwise: t('backup-keep-mine'),
  })
}

function askAboutServers(network: NetConfig): Promise<boolean | null> {
  const hosts = [
    brokerOf(network, location)?.host ?? [],
    ...network.iceServers.map(({ urls }) => urls),
  ].flat()
  return ask({
    title: t('backup-servers-title'),
    body: t('backup-servers-body', { count: hosts.length, servers: listNames(hosts) }),
    action: t('backup-use-servers'),
    otherwise: t('backup-keep-mine'),
  })
}

/** Asks about all in a backup that would change how this device behaves. */
export async function chooseWhatToRestore(given: readonly BackupRow[]): Promise<Choices> {
  const own = (await readRow(settingsRows, SETTINGS_KEY))?.network
  const isOwnRow = (row: BackupRow): boolean => isDevice(row) && row.key === SETTINGS_KEY
  const servers = given.filter(isOwnRow).map(settingsIn)[0]?.network
  const areNew = servers && !(own && isSame(withoutPasswords(own), withoutPasswords(servers)))
  const plain = given.map((row) => (isDevice(row) ? withoutServers(row) : row))

  const differs = (await Promise.all(plain.filter(isSettings).map(clashes))).includes(true)
  const takesSettings = differs && (await askAboutSettings())
  const takesServers = areNew && (await askAboutServers(servers))
  const rows = plain.map((row) => {
    const chosen = takesSettings && isSettings(row) ? winning(row) : row
    return takesServers && isOwnRow(row) ? withServers(chosen, servers) : chosen
  })
  return { rows, keptOwn: Boolean((differs && !takesSettings) || (areNew && !takesServers)) }
}
