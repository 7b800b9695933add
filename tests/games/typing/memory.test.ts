import { expect, test } from 'vitest'
import { createEcho } from '../../../src/games/typing/ui/echo'
import { TABLE } from '../../support/rules'
import { phoneOf } from './phone'
import { ownList, startRace } from './race'

const more = { fromMemory: true, ...ownList(['island', 'friend', 'Wednesday', 'don’t', 'because']) }

/** Answers the next words, the first `wrong` of them wrongly. */
function answer(race: ReturnType<typeof startRace>, seat: string, count: number, wrong = 0) {
  for (let done = 0; done < count; done++)
    race.send(`${done < wrong ? 'oops' : race.left(seat)[0]}\n`, seat)
}

test('a phone takes no key while the word is on show, and then takes them', () => {
  const phone = phoneOf(startRace('classic', { more }))
  const echo = createEcho(phone.match)
  const attempts = () => echo.run.value!.board.attempts
  for (const [ms, keys, after] of [
    [1999, 'a\n', []],
    [1, 'b\n\nc', ['b']],
    [2000, '\n', ['b', '']],
  ] as const) {
    phone.pass(ms)
    echo.type([...keys])
    expect(attempts()).toEqual(after)
  }
})

test('attempts that were held up on their way all count', () => {
  const race = startRace('classic', { more })
  const [first, second] = race.left()
  race.tick(20_000)
  race.send(`${first}\n${second}\n`, 's1', race.now - 15_000)
  expect(race.board().tally.words).toBe(2)
})

test('nothing that anyone is shown of the race marks an attempt before its end', () => {
  const [right, wrong] = [0, 3].map((slips) => {
    const race = startRace('classic', { more, players: 2 })
    answer(race, 's1', 5, slips)
    answer(race, 's2', 5)
    return [race.view(TABLE), race.view('s1').lanes]
  })
  expect(wrong).toEqual(right)
})

test('most words right wins, a hurried finisher cuts nobody short, and only the host gets the attempts', () => {
  const race = startRace('classic', { more, players: 3 })
  answer(race, 's1', 20, 20)
  race.tick(120_000)
  answer(race, 's2', 20)
  answer(race, 's3', 12, 1)
  race.tick(62_000)
  const { lanes, attempts } = race.view(TABLE)
  expect(Object.values(lanes).map(({ place, words }) => [place, words])).toEqual([
    [3, 0],
    [1, 20],
    [2, 11],
  ])
  expect(attempts!.bySeat.s3).toEqual(['oops', ...attempts!.words.slice(1, 12)])
  expect(race.view('s2').attempts).toBeUndefined()
})
