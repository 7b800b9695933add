import assert from 'node:assert/strict'
import { pick, randomIndex, shuffled, type Random } from '../../../src/engine/random'
import type { Action } from '../../../src/games/joust/rules/actions'
import { fighterAt, outAt } from '../../../src/games/joust/rules/fighter'
import { joust } from '../../../src/games/joust/rules/game'
import { MODE_IDS, ROLE_IDS, ROUND_MODE_IDS } from '../../../src/games/joust/rules/ids'
import type { Settings } from '../../../src/games/joust/rules/settings'
import { shapes } from '../../../src/games/joust/rules/accepted'
import { MODES, teamsLast } from '../../../src/games/joust/rules/modes/list'
import type { Cue, JoustView } from '../../../src/games/joust/rules/shapes'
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

/** Where sides change or are secret, winners get a point for each loser, and to forfeit is to lose. */
function checkSides({ fighters }: Round, beaten: Record<string, number>) {
  const losers = fighters.filter(({ seat }) => beaten[seat] === 0)
  for (const { seat, forfeit } of fighters) {
    assert.ok(!forfeit || beaten[seat] === 0, 'absence scored more than losing')
    assert.ok([0, losers.length].includes(beaten[seat]), 'a winner did not beat just the losers')
  }
}

/** Nobody is hurt out of their turn, and nobody who forfeits a fight wins it. */
function checkTurns(before: Round, after: Round) {
  for (const fighter of after.fighters) {
    const isResting = fighter.turn?.until === 0
    assert.ok(!isResting || fighter.attendance.absentSince === null, 'absent while waiting')
    assert.ok(!isResting || !fighter.life.accumulatedDamage, 'hurt while waiting')
    if (fighterAt(before, fighter.seat)?.forfeit) {
      const [was, is] = [before, after].map((round) => MODES[round.mode].tally?.(round, fighter))
      assert.ok(!fighter.turn || is! <= was!, 'absence scored more than being there')
    }
  }
}

/** Other players' secret sides are swapped about, as far as the viewer cannot know them. */
function withSidesChanged(state: State, seat: string | null, random: Random): State {
  const { sides, stage, mode } = state
  if (!sides || (sides.covert.includes(seat!) && MODES[mode].sides!.knowEachOther)) return state
  if (stage.phase === 'play' && stage.round.own?.wolves) return state
  const others = sides.among.map((one) => one.seat).filter((other) => other !== seat)
  const own = sides.covert.filter((one) => one === seat)
  const covert = [...own, ...shuffled(random, others).slice(0, sides.covert.length - own.length)]
  const changed = { ...state, sides: { ...sides, covert } }
  if (stage.phase !== 'play') return changed
  const fighters = stage.round.fighters.map((one) => ({
    ...one,
    covert: covert.includes(one.seat),
  }))
  return { ...changed, stage: { ...stage, round: { ...stage.round, fighters } } }
}

const BY_EXIT = ['classic', 'roles']
const BY_SIDES = ['werewolf', 'traitors', 'zombies', 'swapper']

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
    const some = (ids) => ids.slice(1).filter(() => random() < 0.3)
    return {
      // Half are of the modes for two, so that a small room plays too.
      gameMode: pick(random, random() < 0.5 ? MODE_IDS.slice(0, 3) : MODE_IDS),
      roundDuration: 30,
      roundCount: 1 + randomIndex(random, 2),
      sensitivity: pick(random, SENSITIVITIES),
      teams: random() < 0.5 ? 0 : pick(random, TEAM_COUNTS),
      rolesLeftOut: some(shuffled(random, ROLE_IDS)),
      modesLeftOut: some(shuffled(random, ROUND_MODE_IDS)),
    }
  },

  move(view, who, now, random) {
    const { round } = view
    const roll = random()
    if (view.base !== null && random() < 0.9) {
      return roll < 0.1 ? { type: 'take', round, team: randomIndex(random, 3) } : { type: 'beat' }
    }
    if (view.phase === 'ready') {
      if (view.bases && random() < (who.seat === null ? 0.5 : 0.03))
        return { type: 'beBase', round, on: roll < 0.9 }
      if (who.steers && view.drawn !== null && roll > 0.97)
        return { type: 'drawMode', round, drawn: view.drawn }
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

  twin(real, who, _settings, random) {
    const state = withSidesChanged(real, who.seat, random)
    const { stage } = state
    if (stage.phase === 'over') return state
    const holders = stage.phase === 'ready' ? stage.entrants : stage.round.fighters
    const disguise = <Holder extends (typeof holders)[number]>(holder: Holder): Holder => {
      if (holder.seat === who.seat || holder.role === null) return holder
      const others = ROLE_IDS.filter((id) => id !== holder.role)
      return { ...holder, role: pick(random, others), mark: pick(random, holders).seat }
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
    const knows = (id: string) =>
      holders.some(({ seat, role }) => seat === id && role) ||
      before.sides?.among.some(({ seat }) => seat === id)
    if (![from, into].every(knows)) return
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
    const isAlone = scored.every(({ team }) => team === null)
    if (played && teamsLast(settings) && settings.teams <= 2)
      checkTeams(played, bySeat, before, after)
    if (played && isAlone && BY_EXIT.includes(played.mode)) checkAbsence(played, bySeat)
    if (played && BY_SIDES.includes(played.mode)) checkSides(played, bySeat)
    const beaten = isAlone ? Object.values(bySeat) : []
    for (const count of beaten) {
      assert.equal(
        count,
        beaten.filter((other) => other < count).length,
        'points are players beaten',
      )
    }
    assert.ok(after.number <= settings.roundCount)
    if (after.stage.phase !== 'play') return
    if (before.stage.phase === 'play' && before.number === after.number)
      checkTurns(before.stage.round, after.stage.round)
    const { fighters, deaths } = after.stage.round
    assert.equal(new Set(fighters.map(({ seat }) => seat)).size, fighters.length)
    for (const { seat, deaths: count } of fighters) {
      assert.equal(count, deaths.filter((death) => death.seat === seat).length)
    }
  },
}
