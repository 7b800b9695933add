import assert from 'node:assert/strict'
import { pick, randomIndex } from '../../../src/engine/random'
import type { Action } from '../../../src/games/joust/rules/actions'
import { fighterAt, outAt } from '../../../src/games/joust/rules/fighter'
import { joust } from '../../../src/games/joust/rules/game'
import { MODE_IDS, ROLE_IDS } from '../../../src/games/joust/rules/ids'
import type { Settings } from '../../../src/games/joust/rules/settings'
import { shapes, type Cue, type JoustView } from '../../../src/games/joust/rules/shapes'
import type { Round, State } from '../../../src/games/joust/rules/state'
import { SENSITIVITIES, TEAM_COUNTS } from '../../../src/games/joust/rules/tuning'
import type { GameModel } from '../../simulator/model'

const fighterOf = ({ stage }: State, seat: string | null) =>
  stage.phase === 'play' ? fighterAt(stage.round, seat) : undefined

/** Where death is final, someone who is absent at the end has beaten nobody who outlasted their last sign. */
function checkAbsence({ fighters }: Round, beaten: Record<string, number>) {
  const here = fighters.filter(({ attendance, gone }) => attendance.absentSince === null && !gone)
  for (const { seat, attendance } of fighters) {
    const since = attendance.absentSince ?? Infinity
    for (const other of here.filter((fighter) => outAt(fighter) > since + 100)) {
      assert.ok(beaten[seat] <= beaten[other.seat], 'absence scored more than holding still')
    }
  }
}

/** Of two teams, a round goes to the one that beat more opponents, and the match to the one with more rounds. */
function checkTeams(
  { fighters }: Round,
  beaten: Record<string, number>,
  before: State,
  after: State,
) {
  const rounds = ({ teamTotals }: State, team: number) => teamTotals[team]?.points ?? 0
  const won = (team: number) =>
    fighters.reduce((sum, one) => sum + (one.team === team ? beaten[one.seat] : 0), 0)
  const place = (seat: string) => joust.standings(after).findIndex((tied) => tied.includes(seat))
  for (const [team, other] of [
    [0, 1],
    [1, 0],
  ]) {
    if (!fighters.some(({ gone }) => gone)) {
      const gained = rounds(after, team) - rounds(before, team)
      assert.equal(gained, Number(won(team) > won(other)), 'the wrong team won a round')
    }
    const [ours, theirs] = [team, other].map((side) => fighters.find((one) => one.team === side))
    if (ours && theirs && rounds(after, team) > rounds(after, other)) {
      assert.ok(place(ours.seat) < place(theirs.seat), 'the team with more rounds did not win')
    }
  }
}

export const model: GameModel<Settings, State, Action, JoustView> = {
  game: joust,
  shapes,

  settings(random) {
    const roles = ROLE_IDS.filter(() => random() < 0.7)
    return {
      gameMode: pick(random, MODE_IDS),
      roundDuration: 30,
      roundCount: 1 + randomIndex(random, 2),
      sensitivity: pick(random, SENSITIVITIES),
      teams: random() < 0.5 ? 0 : pick(random, TEAM_COUNTS),
      roles: roles.length > 0 ? roles : ROLE_IDS,
    }
  },

  move(view, who, now, random) {
    const { round } = view
    const roll = random()
    if (view.phase === 'ready') {
      if (who.steers && roll < 0.1) return { type: 'begin', round }
      if (who.steers && roll < 0.15) return { type: 'dealTeams', round }
      if (roll > 0.85 && roll < 0.9) return { type: pick(random, ['away', 'back']), round }
      return who.seat === null ? null : { type: roll > 0.95 ? 'watch' : 'ready', round }
    }
    if (view.phase !== 'play' || view.me === null) return null
    if (roll < 0.02) return { type: 'away', round }
    if (roll < 0.06) return { type: 'power', round }
    const at = Math.max(0, Math.round(now) - randomIndex(random, 300))
    return { type: 'move', at, force: pick(random, [0, 1, 3, 8, 17, 17]) }
  },

  hostMove(view) {
    if (view.phase !== 'ready') return null
    return { type: view.obstacle === null ? 'begin' : 'finish', round: view.round }
  },

  ended: (state) => state.last !== null || state.stage.phase === 'over',

  twin(state, who, _settings, random) {
    const { stage } = state
    if (stage.phase === 'over') return state
    const holders = stage.phase === 'ready' ? stage.entrants : stage.round.fighters
    const hunts = holders.some(({ seat, role }) => seat === who.seat && role === 'beastHunter')
    const disguise = <Holder extends (typeof holders)[number]>(holder: Holder): Holder => {
      const known = holder.seat === who.seat || (hunts && holder.role === 'beast')
      if (known || holder.role === null) return holder
      const others = ROLE_IDS.filter((id) => id !== holder.role && id !== 'beast')
      return { ...holder, role: pick(random, others) }
    }
    if (stage.phase === 'ready') {
      return { ...state, stage: { ...stage, entrants: stage.entrants.map(disguise) } }
    }
    const fighters = stage.round.fighters
      .map(disguise)
      .map((each) => (each.seat === who.seat ? each : { ...each, power: { from: 1, until: 2 } }))
    const tempo = { ...stage.round.tempo, until: stage.round.tempo.until + 5000 }
    return { ...state, stage: { ...stage, round: { ...stage.round, fighters, tempo } } }
  },

  checkCue(cue, who) {
    const fields = Object.keys(cue as Cue).sort()
    if ((cue as Cue).type === 'player:respawn') {
      assert.deepEqual(fields, ['gameTime', 'id', 'name', 'number', 'type'])
    } else {
      assert.deepEqual(fields, ['respawnIn', 'type'])
      assert.notEqual(who.seat, null, 'only a dying player hears of their respawn')
    }
  },

  checkAction(before, after, who, action) {
    const [was, is] = [fighterOf(before, who.seat), fighterOf(after, who.seat)]
    if (action.type === 'move') {
      assert.ok(was && is && was.readAt < action.at, 'a reading counts once')
      assert.equal(is.readAt, action.at)
      assert.ok(is.deaths - was.deaths <= 1, 'a reading kills at most once')
    }
    if (action.type === 'power')
      assert.ok(was?.power === null || was?.power === is?.power, 'a tap works once')
    if (action.type === 'away' && was) assert.ok(is?.attendance.hidden)
    if (action.type === 'ready') {
      const { stage } = after
      const mine = stage.phase === 'ready' ? stage.entrants.filter((e) => e.seat === who.seat) : []
      assert.ok(is ?? (mine.length === 1 && mine[0]?.status === 'ready'), 'ready counts once')
    }
  },

  checkMerge(before, { stage, totalPoints }, from, into) {
    assert.ok(!(from in totalPoints), 'one person has two rows')
    const holders = before.stage.entrants ?? before.stage.round?.fighters ?? []
    if (![from, into].every((id) => holders.some(({ seat, role }) => seat === id && role))) return
    const isFresh =
      stage.phase === 'ready' && stage.entrants.every(({ status }) => status !== 'ready')
    assert.ok(isFresh, 'someone was shown a second secret')
  },

  checkStep(before, after, settings) {
    const scored = after.last?.number !== before.last?.number ? (after.last?.scores ?? []) : []
    for (const seat of Object.keys({ ...before.totalPoints, ...after.totalPoints })) {
      const gained = (after.totalPoints[seat] ?? 0) - (before.totalPoints[seat] ?? 0)
      assert.equal(gained, scored.find((score) => score.seat === seat)?.points ?? 0)
    }
    const bySeat = Object.fromEntries(scored.map((one) => [one.seat, one.points - one.rolePoints]))
    const played = scored.length > 0 && before.stage.phase === 'play' ? before.stage.round : null
    if (played && settings.teams === 2) checkTeams(played, bySeat, before, after)
    if (played && settings.teams === 0 && settings.gameMode !== 'death-count')
      checkAbsence(played, bySeat)
    const beaten = settings.teams === 0 ? Object.values(bySeat) : []
    for (const count of beaten) {
      assert.equal(
        count,
        beaten.filter((other) => other < count).length,
        'points are players beaten',
      )
    }
    assert.ok(after.number <= settings.roundCount)
    if (after.stage.phase !== 'play') return
    const { fighters, deaths } = after.stage.round
    assert.equal(new Set(fighters.map(({ seat }) => seat)).size, fighters.length)
    for (const { seat, deaths: count } of fighters) {
      assert.equal(count, deaths.filter((death) => death.seat === seat).length)
    }
  },
}
