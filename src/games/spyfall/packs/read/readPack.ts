import { looksLikeJson } from '../../../kit/files/jsonSyntax'
import { refuseOtherKinds } from '../../../kit/files/otherKinds'
import { Reader } from '../../../kit/files/reader'
import { FileRefusal, type Warnings } from '../../../kit/files/report'
import type { Pack } from '../pack'
import { assemble } from './assemble'
import { findDelimiter } from './delimiter'
import type { Draft } from './draft'
import { readJson } from './json'
import { filledRows, readRows } from './rows'
import { readTable } from './table'
import { readText } from './text'

const SAMPLED_CHARACTERS = 100_000

export const packReader = new Reader<Pack>((from, warnings) => {
  const draft =
    typeof from === 'string' ? readForm(from, warnings) : readTable(filledRows(from), warnings)
  const locations = assemble(draft, warnings)
  if (locations.length === 0) throw new FileRefusal({ code: 'spyfall-read-empty' })
  return { name: draft.name ?? '', locations }
})

function readForm(text: string, warnings: Warnings): Draft {
  const sample = text.trimStart().slice(0, SAMPLED_CHARACTERS).trimEnd()
  if (looksLikeJson(sample)) return readJson(text, warnings)
  refuseOtherKinds(sample)
  const delimiter = findDelimiter(sample)
  return delimiter ? readTable(readRows(text, delimiter), warnings) : readText(text, warnings)
}
