import type { RoomView } from '../../engine/roomView'

export interface EveningRow {
  key: string
  name: string
  number: number
  value: number
  note?: string
}

/** The evening's table, best first. Empty until a match has counted. */
export function eveningRows({ players, evening }: RoomView): EveningRow[] {
  if (Object.keys(evening).length === 0) return []
  return players
    .filter(({ id, presence }) => presence !== 'gone' || id in evening)
    .map(({ id, name, number, presence }) => ({
      key: id,
      name,
      number,
      value: evening[id] ?? 0,
      note: presence === 'gone' ? 'left' : undefined,
    }))
    .sort((a, b) => b.value - a.value)
}

export function describeLead(rows: readonly EveningRow[]): string {
  const [top] = rows
  if (!top) return ''
  const level = rows.filter(({ value }) => value === top.value).length
  return `${level === 1 ? `${top.name} leads` : `${level} players lead`} with ${top.value}`
}
