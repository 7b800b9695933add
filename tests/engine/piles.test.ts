import { expect, test, vi } from 'vitest'
import { readCode } from '../../src/engine/code'
import { nameProblem } from '../../src/engine/name'
import { packReader } from '../../src/games/spyfall/packs/read/readPack'
import { tidy } from '../../src/games/kit/files/tidy'
import { lineFault, tidyLine } from '../../src/games/spyfall/rules/line'

const PILE = `a${'\u0301\u0316'.repeat(100_000)}`
const escaped = (text: string) =>
  JSON.stringify(text).replace(/\p{M}/gu, (mark) => `\\u0${mark.charCodeAt(0).toString(16)}`)

test('a pile of marks is refused everywhere, and never sorted', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize')
  const forms = [PILE, `Pier: ${PILE}`, `${PILE},Role\nPier,Gull`, `[{"name":${escaped(PILE)}}]`]
  for (const text of forms) expect(packReader.text(text)).toMatchObject({ ok: false })
  expect([nameProblem(PILE), readCode(PILE), lineFault(tidyLine(PILE))]).toEqual([
    'name-too-long',
    null,
    'line-too-long',
  ])
  expect(normalize.mock.contexts.filter((text) => String(text).length > 1000)).toEqual([])
  normalize.mockRestore()
})

test.each(['\u2800', '\u3164 \u2800', '\ufe0f'])('%j is blank in a line and in a pack', (blank) => {
  expect([lineFault(tidyLine(blank)), tidy(blank)]).toEqual(['line-blank', ''])
})
