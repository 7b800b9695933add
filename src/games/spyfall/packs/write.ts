import Papa from 'papaparse'
import { escapeFormula } from './formula'
import { FILE_FORMAT, FILE_VERSION } from './pack'
import type { Pack } from './pack'

/** Without it, Excel reads a CSV file in the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff'

export function writeJson({ name, locations }: Pack): string {
  const file = { format: FILE_FORMAT, version: FILE_VERSION, name, locations }
  return `${JSON.stringify(file, null, 2)}\n`
}

/** A role in each cell, so that none is split. The pack's name is in the first row's last cell. */
export function writeCsv(pack: Pack): string {
  const width = Math.max(1, ...pack.locations.map(({ roles }) => roles.length))
  const columns = Array.from({ length: width }, (_, index) => index)
  const header = ['Location', 'Icon', ...columns.map((index) => `Role ${index + 1}`), 'Pack']
  const rows = pack.locations.map(({ name, icon, roles }, row) =>
    [name, icon, ...columns.map((index) => roles[index]), row === 0 ? pack.name : ''].map((cell) =>
      escapeFormula(cell ?? ''),
    ),
  )
  // A spreadsheet that splits at semicolons must not find a formula after one.
  const quotes = (cell: string): boolean => cell.includes(';')
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes })}\r\n`
}

export function fileName(pack: Pack, extension: 'json' | 'csv'): string {
  const stem = pack.name.replace(/[\\/:*?"<>|]/g, ' ').replace(/^[ .]+|[ .]+$/g, '')
  return `${stem || 'Pack'}.${extension}`
}
