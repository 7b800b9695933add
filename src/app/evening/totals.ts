import { placeIn } from '../../engine/game'
import type { RoomView } from '../../engine/roomView'
import { fewNames } from '../../games/kit/ui/names'
import { isolate, t } from '../../language/t'

export interface TotalRow {
  key: string
  name: string
  number: number
  value: number
  was: number
  note?: string
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`
}

/** What the latest match, and any change since, has done to a player's points and place. */
function movement({ evening, ledger: { before } }: RoomView, seat: string): string[] {
  const gain = (evening[seat] ?? 0) - (before[seat] ?? 0)
  const climb = seat in before ? placeIn(before, seat) - placeIn(evening, seat) : 0
  const notes = [gain !== 0 && signed(gain), climb > 0 && t('evening-climb', { count: climb })]
  return notes.filter((note) => note !== false)
}

/** The evening's table, best first. Empty until a match has counted. */
export function totalRows(room: RoomView): TotalRow[] {
  const { players, evening, ledger } = room
  if (Object.keys(evening).length === 0) return []
  return players
    .filter(({ id, presence }) => presence !== 'gone' || id in evening)
    .map(({ id, name, number, presence }) => ({
      ...{ key: id, name, number, value: evening[id] ?? 0, was: ledger.before[id] ?? 0 },
      note: [...movement(room, id), ...(presence === 'gone' ? [t('presence-gone')] : [])]
        .map(isolate)
        .join(', '),
    }))
    .sort((a, b) => b.value - a.value)
}

export function describeLead(rows: readonly TotalRow[]): string {
  const [top] = rows
  if (!top) return ''
  const level = rows.filter(({ value }) => value === top.value).map(({ name }) => name)
  return t('evening-lead', { names: fewNames(level), count: level.length, points: top.value })
}
