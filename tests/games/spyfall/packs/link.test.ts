import { expect, test } from 'vitest'
import { MAX_LINK_CHARACTERS, packForLink } from '../../../../src/games/kit/files/link'
import { readSource } from '../../../../src/games/kit/files/source'
import { EXPANDED as BUILT_IN_EXPANDED } from '../../../../src/games/spyfall/packs/builtIn'
import { packReader } from '../../../../src/games/spyfall/packs/read/readPack'
import { writeJson } from '../../../../src/games/spyfall/packs/write'
import { shownPack } from '../../../../src/games/spyfall/ui/packs/shownPack'
import { worded } from '../../kit/worded'

const open = (link: string) => readSource(packReader, { link }).then(worded)
const EXPANDED = shownPack(BUILT_IN_EXPANDED)
const LINK = packForLink(writeJson(EXPANDED))

test('a link carries 50 locations whole, also with a full stop after it', async () => {
  expect([EXPANDED.locations.length, LINK.length < MAX_LINK_CHARACTERS]).toEqual([50, true])
  for (const link of [LINK, `${LINK}).`]) {
    expect(await open(link)).toEqual({ ok: true, value: EXPANDED, warnings: [] })
  }
})

test('a link that is cut or changed anywhere is refused as that', async () => {
  for (let at = 0; at < LINK.length; at += 53) {
    const changed = LINK.slice(0, at) + (LINK[at] === 'a' ? 'b' : 'a') + LINK.slice(at + 1)
    for (const link of [LINK.slice(0, at), changed]) {
      expect(await open(link)).toEqual({
        ok: false,
        message: expect.stringMatching(/cut short or damaged/),
      })
    }
  }
})

test('a link that would unpack past the limit is refused within a second', async () => {
  const link = packForLink(' '.repeat(100 * 2 ** 20))
  const started = process.cpuUsage()
  expect(await open(link)).toEqual({ ok: false, message: expect.stringContaining('4 MB') })
  expect(process.cpuUsage(started).user).toBeLessThan(1_000_000)
}, 60_000)
