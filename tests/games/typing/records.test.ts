import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { typing } from '../../../src/games/typing/rules/game'
import { keptRun } from '../../../src/games/typing/rules/keptRun'
import type { ModeId } from '../../../src/games/typing/rules/settings'
import { EMPTY_TALLY } from '../../../src/games/typing/rules/statistics'
import { importRecord } from '../../../src/games/typing/ui/records/importRecord'
import { emptyRecord, recordRows, withRun } from '../../../src/games/typing/ui/records/record'
import { readTerminalRecord } from '../../../src/games/typing/ui/records/terminalRecord'
import { speedLine } from '../../../src/games/typing/ui/result/speedLine'
import { keepRun, verdictOf } from '../../../src/games/typing/ui/result/verdict'
import { deleteRow, listRows, readRow } from '../../../src/storage/rows'
import { fillDisk } from '../../storage/device'
import { TABLE } from '../../support/rules'
import { World } from '../../support/world'
import { DICTIONARIES } from './dictionaries'
import { startRace } from './race'
import { worded } from './verdict'

const recordOf = (mode: ModeId, scores: number[], from = 0) =>
  scores.reduce(
    (record, score, index) =>
      withRun(record, {
        id: `${from + index}`,
        at: 1e12 + from + index,
        score,
        wpm: 1,
        accuracy: 1,
      }),
    emptyRecord(mode),
  )
const runOf = (race: ReturnType<typeof startRace>) => keptRun(race.own(), race.state.startsAt!)
const keep = (race: ReturnType<typeof startRace>) => keepRun(runOf(race)!)
const best = async (key: string) => (await readRow(recordRows, key))?.best?.score

beforeEach(async () => {
  for (const { key } of (await listRows(recordRows)).rows) await deleteRow(recordRows, key)
})

describe('a record', () => {
  test.each([
    ['countdown', 30],
    ['rhythm', 30],
    ['classic', 30],
    ['sentence', 30],
    ['speedRun', 10],
  ] as const)('in %s is replaced only by a better result', (mode, score) => {
    expect(recordOf(mode, [20, 30, 10, 30, 10]).best).toEqual({
      score,
      at: 1e12 + (score === 30 ? 1 : 2),
    })
  })

  test('drops no run, however many follow it', () => {
    const record = recordOf('countdown', [99, ...Array<number>(1000).fill(1)])
    expect([record.best?.score, record.runs.length]).toEqual([99, 1001])
  })

  test('is merged with a backup by keeping the better best and every run once', () => {
    const [mine, theirs] = [recordOf('speedRun', [900, 800]), recordOf('speedRun', [700], 5)]
    const merged = recordRows.merge(mine, theirs)
    expect([merged.best?.score, merged.runs.map((run) => run.score)]).toEqual([
      700,
      [900, 800, 700],
    ])
    expect(recordRows.merge(merged, theirs)).toEqual(merged)
    expect(recordRows.merge(mine, mine)).toEqual(mine)
  })

  test('is set by a Rhythm Master time-out, for that setting alone, and once', async () => {
    const race = startRace('rhythm', { amount: 4000 })
    race.remove(3)
    race.tick(6000)
    expect([(await keep(race)).isRecord, (await keep(race)).isRecord]).toEqual([true, true])
    const { rows } = await listRows(recordRows)
    expect(rows).toMatchObject([
      { key: 'rhythm-4000', value: { best: { score: 3 }, runs: [{ score: 3 }] } },
    ])
  })

  test('is not set by a run that was quit or cut short', async () => {
    const [quit, cut] = [startRace('countdown'), startRace('countdown')]
    for (const race of [quit, cut]) race.remove(3)
    quit.presence('s1', 'left')
    cut.act(TABLE, { type: 'finishNow' })
    expect(runOf(quit)).toBeNull()
    expect(worded(await keep(cut))).toEqual({
      isRecord: false,
      text: 'An unfinished run sets no record.',
    })
    expect((await listRows(recordRows)).rows).toMatchObject([{ value: { best: null, runs: [{}] } }])
  })

  test('is not claimed when storage is full', async () => {
    const race = startRace('speedRun', { amount: 10 })
    race.tick(5000)
    race.remove(10)
    fillDisk()
    expect(worded(await keep(race))).toEqual({
      isRecord: false,
      text: expect.stringContaining('could not save'),
    })
    expect(await importRecord(new File(['{"best_time": 41.2}'], 'a.json'))).toMatchObject({
      refused: true,
    })
  })

  test('is kept from a race that the phone slept through, once it is back', async () => {
    const world = new World([typing])
    const ann = world.join('Ann')
    const settings = { mode: 'rhythm', dictionaries: DICTIONARIES }
    world.host.command({ type: 'choose', game: 'typing', settings })
    world.host.command({ type: 'start', after: 0 })
    world.run()
    ann.client.act({ type: 'ready' })
    world.run(3100)
    const keys = [...`${ann.client.view!.game.own.course.words[0]} `]
    ann.client.stream({
      type: 'keys',
      after: 0,
      strokes: keys.map((key) => [key, ann.client.roomTime()]),
    })
    world.run(100)
    ann.wire.cut()
    world.run(10_000)
    world.host.command({ type: 'end', match: 1 })
    world.run()
    world.restartHost()
    await keepRun(world.join('Ann', { token: ann.token }).client.view!.me.keepsake!.value)
    expect(await best('rhythm-2000')).toBe(1)
  })

  test.each([
    ['speedRun', 40_000, 41_237, 'New record! 1.237 s better than 00:41.237.'],
    ['countdown', 11, 12, '1 word behind your record of 12 words.'],
    ['classic', 50.1, 50.1, 'Level with your record of 50.1 wpm.'],
    ['rhythm', 0, null, 'No record yet.'],
  ] as const)('is compared with a run in words: %s', (mode, score, toBeat, text) => {
    expect(verdictOf(mode, score, toBeat).text()).toBe(text)
  })
})

test('the line of speed is level for level typing, into a last part of a second, and marks errors', () => {
  const tally = { ...EMPTY_TALLY, hits: [10, 10, 10, 5], errors: [0, 2] }
  expect(speedLine(tally, 3500)).toEqual({ values: [120, 120, 120, 120], marks: [1] })
  expect(speedLine(EMPTY_TALLY, 0)).toEqual({ values: [0], marks: [] })
})

describe('the terminal version’s file', () => {
  const load = (content: BlobPart) => importRecord(new File([content], 'speedrun_record.json'))

  test.each([
    ['plain', '{"best_time": 41.237}'],
    ['with a byte order mark', '\ufeff{"best_time": 41.237}\r\n'],
    ['with extra keys', '{"name": "me", "best_time": 41.23699998, "runs": [1]}'],
    ['in UTF-16', Buffer.from('\ufeff{"best_time": 41.237}', 'utf16le')],
    ['in big-endian UTF-16', Buffer.from('\ufeff{"best_time": 41.237}', 'utf16le').swap16()],
  ])('sets the record for 25 words: %s', async (_name, content) => {
    expect((await load(content)).refused).toBe(false)
    expect(await best('speedRun-25')).toBe(41_237)
  })

  test.each([
    ['{"best_time": -1}', '"best_time" that is negative: -1'],
    ['{"time": 3}', 'is missing its "best_time"'],
    ['{"best_time": "3"}', '"best_time" that is not a number: "3"'],
    ['{"best_time": null}', '"best_time" that is not a number: null'],
    ['{"best_time": 1e999}', 'cannot be a run’s time'],
    ['{"best_time": 0.00001}', 'cannot be a run’s time'],
    ['{"best_time": NaN}', '"best_time" that is not a number'],
    ['null', 'is missing its "best_time"'],
    ['{"best_time": 3', 'is not valid JSON'],
    ['', 'is empty'],
    [Buffer.from('{"name": "Zoë", "best_time": 3}', 'latin1'), 'is not valid UTF-8'],
  ])('%s is refused by name, and the record stays', async (content, cause) => {
    await load('{"best_time": 41.237}')
    const { refused, message } = await load(content)
    expect(refused).toBe(true)
    expect(message()).toMatch(/^speedrun_record\.json /)
    expect(message()).toContain(cause)
    expect(await best('speedRun-25')).toBe(41_237)
  })

  test('0 and a slower time change nothing, and a faster one does', async () => {
    const after = async (seconds: number) => {
      expect((await load(`{"best_time": ${seconds}}`)).refused).toBe(false)
      return best('speedRun-25')
    }
    expect([
      await after(0),
      await after(40),
      await after(0),
      await after(50),
      await after(30),
    ]).toEqual([undefined, 40_000, 40_000, 40_000, 30_000])
  })

  test('whatever it holds, it gives a time or a problem', () => {
    const json = fc.jsonValue().map((best_time) => Buffer.from(JSON.stringify({ best_time })))
    const property = fc.property(fc.oneof(fc.uint8Array(), json), (bytes) => {
      const read = readTerminalRecord(bytes)
      return 'problem' in read || (Number.isSafeInteger(read.ms) && read.ms >= 0)
    })
    fc.assert(property, { seed: 1 })
  })
})
