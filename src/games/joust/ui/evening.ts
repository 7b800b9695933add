import { Hand } from '@lucide/vue'
import * as v from 'valibot'
import { plural } from '../../../ui/format'
import type { AwardWording, GamePlans } from '../../manifest'
import { MODE_IDS } from '../rules/ids'
import { MODES } from '../rules/modes/list'
import type { AWARDS } from '../rules/score'
import { PreferencesSchema, type Preferences, type Settings } from '../rules/settings'
import { ROUND_COUNT } from '../rules/tuning'
import { preferences } from './setup/preferences'
import { MODE_WORDS } from './words'

/** For getting ready, the countdown and the scores. */
const AROUND_A_ROUND_SECONDS = 30
/** Of a ready-made round, and a guess at one that goes on until somebody is left. */
const USUAL_ROUND_SECONDS = 60

function roundMinutes({ gameMode, roundDuration }: Preferences): number {
  const seconds = MODES[gameMode].timed ? roundDuration : USUAL_ROUND_SECONDS
  return (seconds + AROUND_A_ROUND_SECONDS) / 60
}

export const plans: GamePlans<Settings> = {
  describe: ({ gameMode, roundCount, teams }) =>
    [MODE_WORDS[gameMode].name, plural(roundCount, 'round'), teams > 0 && `${teams} teams`]
      .filter(Boolean)
      .join(' · '),
  minutes: (setup) => setup.roundCount * roundMinutes(setup),
  async fill(minutes, lap) {
    const gameMode = MODE_IDS[lap % MODE_IDS.length] ?? MODE_IDS[0]
    const own = await preferences.read()
    const round = { ...own, gameMode, roundDuration: USUAL_ROUND_SECONDS, teams: 0 } as const
    const roundCount = Math.min(ROUND_COUNT.max, Math.round(minutes / roundMinutes(round)))
    return { settings: { ...round, roundCount }, rounds: null }
  },
  formOf: (setup) => v.parse(PreferencesSchema, setup),
  settingsFor: async (form) => (v.is(PreferencesSchema, form) ? form : {}),
}

export const awards: Record<keyof typeof AWARDS, AwardWording> = {
  steady: {
    title: 'Steadiest hand',
    icon: Hand,
    figure: ({ sum, count }) =>
      `${sum === 0 ? 'Never out' : sum === 1 ? 'Out once' : `Out ${sum} times`} in ${plural(count, 'round')}`,
  },
}
