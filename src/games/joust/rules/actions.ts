import * as v from 'valibot'
import { Count, wholeNumber } from '../../kit/rules/schemas'
import { MAX_BASES, MAX_FORCE } from './tuning'

const Force = v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_FORCE))

export const ActionSchema = v.variant('type', [
  /** A reading. Its time is the end of the stretch that it covers, and so names its round too. */
  v.object({ type: v.literal('move'), at: Count, force: Force }),
  v.object({ type: v.literal('ready'), round: Count }),
  /** This player will not be ready: nobody is to wait for them. */
  v.object({ type: v.literal('watch'), round: Count }),
  /** The phone was locked, or switched to another app. */
  v.object({ type: v.literal('away'), round: Count }),
  v.object({ type: v.literal('back'), round: Count }),
  v.object({ type: v.literal('power'), round: Count }),
  /** A device that does not play offers itself as a base, or takes that back. */
  v.object({ type: v.literal('beBase'), round: Count, on: v.boolean() }),
  /** A base is still there. */
  v.object({ type: v.literal('beat') }),
  /** A team's patch was tapped on this base. */
  v.object({ type: v.literal('take'), round: Count, team: Count }),
  /** A bot has no finger, so it takes a base for its team from its own seat. */
  v.object({ type: v.literal('reach'), round: Count, base: wholeNumber(0, MAX_BASES - 1) }),
  /** Whoever steers has another mode drawn for this round, in place of the `drawn`th. */
  v.object({ type: v.literal('drawMode'), round: Count, drawn: Count }),
  /** Whoever steers goes on without those who are not ready. */
  v.object({ type: v.literal('begin'), round: Count }),
  /** Whoever steers has those who are ready dealt into teams, when they are all in one. */
  v.object({ type: v.literal('dealTeams'), round: Count }),
  /** Whoever steers ends the match between rounds, on the points so far. */
  v.object({ type: v.literal('finish'), round: Count }),
])

export type Action = v.InferOutput<typeof ActionSchema>
export type Reading = Omit<Extract<Action, { type: 'move' }>, 'type'>

export const JOUST_REFUSALS = [
  'too-few-ready',
  'too-few-for-mode',
  'one-team',
  'no-roles',
  'no-base',
  'bases-full',
  'no-other-mode',
  'not-playing',
] as const
export type JoustRefusal = (typeof JOUST_REFUSALS)[number]
