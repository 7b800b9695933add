import { Hand } from '@lucide/vue'
import * as v from 'valibot'
import { t } from '../../../language/t'
import type { AwardWording, GamePlans } from '../../manifest'
import { MODE_IDS } from '../rules/ids'
import { PLAYERS } from '../rules/info'
import { chosenTeams, MODES, modesIn, OFFERS } from '../rules/modes/list'
import { withRolesLeftOut } from '../rules/oldSettings'
import type { AWARDS } from '../rules/score'
import { PreferencesSchema, type Preferences, type Settings } from '../rules/settings'
import { ROUND_COUNT } from '../rules/tuning'
import { LENGTHS } from './modes/list'
import { preferences } from './setup/preferences'
import { modeName } from './words'

/** For getting ready, the countdown and the scores. */
const AROUND_A_ROUND_SECONDS = 30
/** Of a ready-made round, and a guess at one that goes on until somebody is left. */
const USUAL_ROUND_SECONDS = 60

/** A ready-made programme does not know how many will play. */
const FOR_ANY_GROUP = MODE_IDS.filter((id) => OFFERS[id].minPlayers === PLAYERS.min)

function roundMinutes(setup: Preferences): number {
  const isSet = modesIn(setup).every((id) => MODES[id].usesDuration)
  const usual = LENGTHS[setup.gameMode].usualSeconds ?? USUAL_ROUND_SECONDS
  const seconds = isSet ? setup.roundDuration : usual
  return (seconds + AROUND_A_ROUND_SECONDS) / 60
}

export const plans: GamePlans<Settings> = {
  describe(setup) {
    const { gameMode, roundCount } = setup
    const teams = chosenTeams(OFFERS[gameMode], setup)
    return [
      modeName(gameMode),
      t('joust-round-count', { count: roundCount }),
      teams > 0 && t('joust-team-count', { count: teams }),
    ]
      .filter(Boolean)
      .join(' · ')
  },
  minutes: (setup) => setup.roundCount * roundMinutes(setup),
  async fill(minutes, lap) {
    const gameMode = FOR_ANY_GROUP[lap % FOR_ANY_GROUP.length] ?? MODE_IDS[0]
    const own = await preferences.read()
    const round = { ...own, gameMode, roundDuration: USUAL_ROUND_SECONDS, teams: 0 } as const
    const fitting = Math.round(minutes / roundMinutes(round))
    const roundCount = Math.min(ROUND_COUNT.max, Math.max(ROUND_COUNT.min, fitting))
    return { settings: { ...round, roundCount }, rounds: null }
  },
  formOf: (setup) => v.parse(PreferencesSchema, setup),
  async settingsFor(stored) {
    const form = withRolesLeftOut(stored)
    return v.is(PreferencesSchema, form) ? form : {}
  },
}

export const awards: Record<keyof typeof AWARDS, AwardWording> = {
  steady: {
    title: 'joust-award-steady',
    icon: Hand,
    figure: ({ sum, count }) => t('joust-award-figure', { deaths: sum, count }),
  },
}
