import { csvFile } from '../../engine/csv'
import { withoutIsolates } from '../../language/language'
import HEADINGS from './csvHeadings.json'
import { inEnglish } from './inEnglish'
import { matchHeading, type Standing, type Summary } from './summary'

type AwardsOf = (standing: Standing) => string

/** A row for each player, the same on every device. `awardsOf` is called in English, for a last column. */
export function summaryCsv(summary: Summary, awardsOf?: AwardsOf): Promise<string> {
  return inEnglish(() => csvFile(rowsOf(summary, awardsOf)))
}

function rowsOf({ matches, standings }: Summary, awardsOf?: AwardsOf): (string | number)[][] {
  const unlisted = ({ points, byHand, matches }: Standing): number =>
    matches.reduce<number>((rest, one) => rest - (one ?? 0), points - byHand)
  const columns: [heading: string, cell: (standing: Standing) => string | number][] = [
    [HEADINGS.place, ({ place }) => place],
    [HEADINGS.name, ({ name }) => name],
    [HEADINGS.points, ({ points }) => points],
  ]
  if (standings.some(unlisted)) columns.push([HEADINGS.unlisted, unlisted])
  matches.forEach((match, at) => {
    columns.push([withoutIsolates(matchHeading(match, at)), ({ matches }) => matches[at] ?? ''])
  })
  if (standings.some(({ byHand }) => byHand))
    columns.push([HEADINGS.byHand, ({ byHand }) => byHand])
  if (awardsOf) columns.push([HEADINGS.awards, (standing) => withoutIsolates(awardsOf(standing))])
  const rows = standings.map((standing) => columns.map(([, cell]) => cell(standing)))
  return [columns.map(([heading]) => heading), ...rows]
}
