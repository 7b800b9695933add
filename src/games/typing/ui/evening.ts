import { Zap } from '@lucide/vue'
import * as v from 'valibot'
import { t } from '../../../language/t'
import { MAX_PROGRAMME_ROUNDS } from '../../../engine/limits'
import type { AwardWording, GamePlans } from '../../manifest'
import type { AWARDS } from '../rules/awards'
import { ChoiceSchema, variantOf, type Setup, type Variant } from '../rules/settings'
import { loadSettings, usualSpelling } from './setup/choice'
import { decimal, variantName } from './wording'

/** For getting ready, the countdown and the result. */
const AROUND_A_RACE_SECONDS = 40
/** The slower thumbs at a table, for whom a race waits. */
const SECONDS_A_WORD = 3
const SENTENCE_WORDS = 12
const RHYTHM_SECONDS = 45

const READY_MADE = [
  { mode: 'countdown', amounts: { countdown: 120 } },
  { mode: 'speedRun', amounts: { speedRun: 25 } },
  { mode: 'countdown', amounts: { countdown: 60 } },
] as const

function raceMinutes({ mode, amount }: Variant): number {
  const words = mode === 'sentence' ? SENTENCE_WORDS : amount
  const seconds =
    mode === 'countdown' ? amount : mode === 'rhythm' ? RHYTHM_SECONDS : words * SECONDS_A_WORD
  return (seconds + AROUND_A_RACE_SECONDS) / 60
}

export const plans: GamePlans<Setup> = {
  rounds: { label: 'typing-races', count: (count) => t('typing-race-count', { count }), usual: 1 },
  describe: (setup) => variantName(variantOf(setup)),
  minutes: (setup) => raceMinutes(variantOf(setup)),
  async fill(minutes, lap) {
    const choice = v.parse(ChoiceSchema, {
      ...READY_MADE[lap % READY_MADE.length],
      ...(await usualSpelling()),
    })
    const rounds = Math.round(minutes / raceMinutes(variantOf(choice)))
    return { settings: await loadSettings(choice), rounds: Math.min(rounds, MAX_PROGRAMME_ROUNDS) }
  },
  formOf: (setup) => v.parse(ChoiceSchema, setup),
  settingsFor: (form) => loadSettings(v.parse(ChoiceSchema, v.is(ChoiceSchema, form) ? form : {})),
}

export const awards: Record<keyof typeof AWARDS, AwardWording> = {
  fastest: {
    title: 'typing-award',
    icon: Zap,
    figure: ({ best }) => t('typing-award-speed', { speed: decimal(best, 1) }),
  },
}
