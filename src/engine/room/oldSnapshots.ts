import * as v from 'valibot'
import { FIRST_REIGN } from '../reign'
import { NEW_EVENING } from './evening'
import { UNCHOSEN } from './state'

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))

/** The parts of version 1 that have changed since. */
const FirstSchema = v.looseObject({
  version: v.literal(1),
  members: v.array(v.looseObject({})),
  voidTokens: v.array(v.looseObject({ reason: v.string() })),
  game: v.nullable(v.string()),
})

/** Version 1 kept its settings whole beside the snapshot, which reads as content named `settings`. */
function fromFirst(first: v.InferOutput<typeof FirstSchema>): unknown {
  return {
    ...first,
    version: 2,
    remote: null,
    members: first.members.map((member) => ({ ...member, games: null })),
    voidTokens: first.voidTokens.map((entry) =>
      entry.reason === 'handed-over' ? { ...entry, reason: 'seat-given' } : entry,
    ),
    game:
      first.game === null
        ? null
        : { id: first.game, version: 1, settings: { $content: 'settings' } },
  }
}

/** The parts of version 2 that have changed since. */
const SecondSchema = v.looseObject({
  version: v.literal(2),
  members: v.array(v.looseObject({ id: v.string() })),
  arrivals: Count,
  voidTokens: v.array(v.looseObject({})),
})

/** Version 2 kept only the evening's totals, and not whose a void token had been. */
function fromSecond(second: v.InferOutput<typeof SecondSchema>): unknown {
  const { members, arrivals, voidTokens, evening } = second
  const unasked = { heardAfter: arrivals, claim: null, outside: false, keepsake: null }
  return {
    ...second,
    version: 3,
    members: members.map((member) => ({ ...member, ...unasked, arrival: 0 })),
    formers: voidTokens.map((entry, index) => ({
      ...entry,
      id: `s${arrivals + index + 1}`,
      name: 'Someone',
      pages: [],
    })),
    arrivals: arrivals + voidTokens.length,
    evening: { earlier: evening, results: [] },
  }
}

const ThirdSchema = v.looseObject({ version: v.literal(3), members: v.array(v.looseObject({})) })

/** In version 3 a room had only ever one host. */
function fromThird(third: v.InferOutput<typeof ThirdSchema>): unknown {
  return {
    ...third,
    version: 4,
    members: third.members.map((member) => ({ ...member, carrier: null })),
    ...{ reign: FIRST_REIGN, story: '', voided: false, pact: '', tableToken: '', standIns: [] },
  }
}

const FourthSchema = v.looseObject({
  version: v.literal(4),
  match: v.nullable(v.looseObject({})),
  evening: v.looseObject({ results: v.array(v.looseObject({ openTo: v.unknown() })) }),
})

/** Version 4 had no programme, and kept only the points of a match. */
function fromFourth(fourth: v.InferOutput<typeof FourthSchema>): unknown {
  const { match, evening } = fourth
  const results = evening.results.map((result, index) => ({
    ...result,
    ...{ id: index + 1, game: result.openTo, item: null, weight: 1, feats: {} },
  }))
  return {
    ...fourth,
    version: 5,
    match: match && { ...match, item: null },
    evening: { ...NEW_EVENING, ...evening, results },
    programme: null,
  }
}

const FifthSchema = v.looseObject({
  version: v.literal(5),
  members: v.array(v.looseObject({})),
  formers: v.array(v.looseObject({})),
  game: v.nullable(v.looseObject({ id: v.string() })),
  matches: Count,
})

/** Version 5 taught nothing and let every name in. The game that it was playing needs no lesson. */
function fromFifth(fifth: v.InferOutput<typeof FifthSchema>): unknown {
  const { members, formers, game, matches } = fifth
  return {
    ...fifth,
    ...{ version: 6, asksFirst: false, lesson: null, taught: game && matches > 0 ? [game.id] : [] },
    members: members.map((member) => ({ ...member, ...UNCHOSEN })),
    formers: formers.map((former) => ({ ...former, named: false })),
  }
}

const SixthSchema = v.looseObject({ version: v.literal(6), members: v.array(v.looseObject({})) })

/** In version 6 no seat had a language. */
function fromSixth(sixth: v.InferOutput<typeof SixthSchema>): unknown {
  const members = sixth.members.map((member) => ({ ...member, language: null }))
  return { ...sixth, version: 7, members }
}

/** A snapshot of any earlier version as the latest. Anything else is left as it is. */
export function upToDate(data: unknown): unknown {
  const second = v.is(FirstSchema, data) ? fromFirst(data) : data
  const third = v.is(SecondSchema, second) ? fromSecond(second) : second
  const fourth = v.is(ThirdSchema, third) ? fromThird(third) : third
  const fifth = v.is(FourthSchema, fourth) ? fromFourth(fourth) : fourth
  const sixth = v.is(FifthSchema, fifth) ? fromFifth(fifth) : fifth
  return v.is(SixthSchema, sixth) ? fromSixth(sixth) : sixth
}
