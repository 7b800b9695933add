import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { allParts } from '../../../build/messages/parts'
import { readEntries, ROOT } from '../../../build/messages/read'
import { Warnings } from '../../../src/games/kit/files/report'
import { findingText } from '../../../src/games/kit/ui/shelf/notes'

const READERS = ['kit/files', 'kit/ui/shelf', 'spyfall/packs', 'typing/lists']

/** Each object with a code that is a message's whole id, and the names of its other values. */
function notesIn(node: ts.Node): { code: string; values: string[] }[] {
  const fields = ts.isObjectLiteralExpression(node) ? node.properties : []
  const texts = fields.map((field) => field.getText())
  const code = /^code: '((?:file|spyfall|typing)-.+)'$/.exec(texts[0] ?? '')?.[1]
  const values = texts.slice(1).map((text) => text.replace(/:.*/s, ''))
  return code ? [{ code, values: values.sort() }] : node.getChildren().flatMap(notesIn)
}

// The readers may not import the messages' types, so the compiler cannot see to this.
test('each of the readers’ notes has a message, and gives it just its parts', () => {
  const notes = READERS.map((folder) => join(ROOT, 'src/games', folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
    )
    .filter((file) => file.endsWith('.ts'))
    .map((file) =>
      ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
    )
    .flatMap(notesIn)
  const english = readEntries('en')
  const wanted = notes.map(({ code }) => {
    const entry = english.get(code)
    return { code, values: entry && [...allParts(entry.message)].sort() }
  })
  expect(notes.length).toBeGreaterThan(80)
  expect(notes).toEqual(wanted)
})

test('places are counted once, and shown as a file numbers them', () => {
  const warnings = new Warnings()
  for (let at = 1000; at < 3000; at += 0.5) {
    warnings.add({ code: 'file-date-cell' }, { kind: 'row', at: Math.floor(at) })
  }
  expect(warnings.list().map(findingText)).toEqual([
    'Row 1000, row 1001, row 1002 and 1997 more: A cell holds a date. Check it.',
  ])
})

test('past thirty warnings, the rest are counted', () => {
  const warnings = new Warnings()
  for (let at = 0; at < 32; at++) warnings.add({ code: 'file-sheet-left', name: `Sheet ${at}` })
  expect(warnings.list().map(findingText).slice(29)).toEqual([
    'The sheet “Sheet 29” was left out.',
    'Warnings not shown: 2.',
  ])
})
