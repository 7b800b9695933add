import * as v from 'valibot'
import type { Shapes } from '../../../src/engine/shapes'
import type { Settings, View } from '../rules/game'

const Seat = v.string()

export const shapes: Shapes<View, never, Settings> = {
  view: v.object({
    waitingFor: v.array(Seat),
    endsAt: v.nullable(v.number()),
    mine: v.nullable(v.number()),
    result: v.nullable(v.object({ picks: v.record(Seat, v.number()), winner: v.nullable(Seat) })),
  }),
  cue: v.never(),
  setup: v.object({ timed: v.boolean() }),
}
