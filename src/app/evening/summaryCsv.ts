import { csvFile } from '../../engine/csv'
import { matchHeading, type Standing, type Summary } from './summary'

/** A row for each player. `awardsOf` adds a last column. */
export function summaryCsv(
  { matches, standings }: Summary,
  awardsOf?: (standing: Standing) => string,
): string {
  const unlisted = ({ points, byHand, matches }: Standing): number =>
    matches.reduce<number>((rest, one) => rest - (one ?? 0), points - byHand)
  const columns: [heading: string, cell: (standing: Standing) => string | number][] = [
    ['Place', ({ place }) => place],
    ['Name', ({ name }) => name],
    ['Points', ({ points }) => points],
  ]
  if (standings.some(unlisted)) columns.push(['Earlier matches', unlisted])
  matches.forEach((match, at) => {
    columns.push([matchHeading(match, at), ({ matches }) => matches[at] ?? ''])
  })
  if (standings.some(({ byHand }) => byHand)) columns.push(['By hand', ({ byHand }) => byHand])
  if (awardsOf) columns.push(['Awards', awardsOf])
  const rows = standings.map((standing) => columns.map(([, cell]) => cell(standing)))
  return csvFile([columns.map(([heading]) => heading), ...rows])
}
