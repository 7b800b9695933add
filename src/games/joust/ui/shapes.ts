import * as v from 'valibot'
import { once, whole, type Shapes } from '../../../engine/shapes'
import { JOUST_REFUSALS } from '../rules/actions'
import { MODE_IDS } from '../rules/modes/list'
import { ROLE_IDS } from '../rules/roles/list'
import { SettingsSchema, type Settings } from '../rules/settings'
import type { Cue } from '../rules/state'
import type { JoustView } from '../rules/viewTypes'

const Seat = v.string()
const Num = v.number()
const MaybeNum = v.nullable(Num)
const RoleId = v.picklist(ROLE_IDS)
const OwnRole = v.nullable(v.object({ id: RoleId, quarry: v.nullable(Seat) }))

const Card = v.object({
  seat: Seat,
  team: MaybeNum,
  health: Num,
  deathCount: Num,
  graceEndsAt: MaybeNum,
  gone: v.boolean(),
})

const OwnCard = v.object({
  ...Card.entries,
  respawnAt: MaybeNum,
  role: OwnRole,
  power: v.nullable(v.object({ from: Num, until: Num })),
  fulfilled: v.boolean(),
})

const Entrant = v.object({
  seat: Seat,
  status: v.picklist(['waiting', 'ready', 'watching']),
  team: MaybeNum,
})

const RoundScore = v.object({ deaths: Num, points: Num, rolePoints: Num, role: v.nullable(RoleId) })

const Scoreboard = v.nullable(
  once(
    v.object({
      round: Num,
      rows: v.array(
        v.object({ seat: Seat, team: MaybeNum, totalPoints: Num, round: v.nullable(RoundScore) }),
      ),
      teams: v.array(v.object({ team: Num, points: Num })),
    }),
  ),
)

const heading = { mode: v.picklist(MODE_IDS), round: Num, roundCount: Num }

export const shapes: Shapes<JoustView, Cue, Settings> = {
  view: v.variant('phase', [
    v.object({
      ...heading,
      phase: v.literal('play'),
      startsAt: Num,
      deadline: MaybeNum,
      decided: v.boolean(),
      fast: v.boolean(),
      standoffAt: MaybeNum,
      standing: MaybeNum,
      cards: v.array(once(Card)),
      me: v.nullable(OwnCard),
    }),
    v.object({
      ...heading,
      phase: v.literal('ready'),
      entrants: v.array(once(Entrant)),
      obstacle: v.nullable(v.picklist(JOUST_REFUSALS)),
      scoreboard: Scoreboard,
      role: OwnRole,
    }),
    v.object({ ...heading, phase: v.literal('over'), scoreboard: Scoreboard }),
  ]),
  cue: v.variant('type', [
    v.object({ type: v.literal('player:respawn-pending'), respawnIn: Num }),
    v.object({
      type: v.literal('player:respawn'),
      id: Seat,
      name: v.string(),
      number: Num,
      gameTime: Num,
    }),
  ]),
  setup: whole(SettingsSchema),
}
