import { csvFile } from '../../../engine/csv'
import { FILE_FORMAT, FILE_VERSION, type Pack } from './pack'

/** Headings are part of the file's form, and the same in every language. */
const ROLE_HEADING = 'Role'

export function writeJson({ name, locations }: Pack): string {
  const file = { format: FILE_FORMAT, version: FILE_VERSION, name, locations }
  return `${JSON.stringify(file, null, 2)}\n`
}

/** A role in each cell, so that none is split. The pack's name is in the first row's last cell. */
export function writeCsv(pack: Pack): string {
  const width = Math.max(1, ...pack.locations.map(({ roles }) => roles.length))
  const columns = Array.from({ length: width }, (_, index) => index)
  const header = [
    'Location',
    'Icon',
    ...columns.map((index) => `${ROLE_HEADING} ${index + 1}`),
    'Pack',
  ]
  const rows = pack.locations.map(({ name, icon = '', roles }, row) => [
    ...[name, icon, ...columns.map((index) => roles[index] ?? '')],
    row === 0 ? pack.name : '',
  ])
  return csvFile([header, ...rows])
}
