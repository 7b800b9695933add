import { Crosshair, VenetianMask } from '@lucide/vue'
import * as v from 'valibot'
import { t } from '../../../language/t'
import { listNames } from '../../../ui/format'
import type { AwardWording, GamePlans } from '../../manifest'
import type { AWARDS } from '../rules/awards'
import type { Setup } from '../rules/settings'
import { FormSchema, lastForm, loadSettings, upgradeForm, type Form } from './lobby/stored'
import { packName } from './packs/names'

/** For the cards, the vote and the result. */
const AROUND_A_ROUND_MINUTES = 1
const USUAL_ROUND_MINUTES = 6

export const plans: GamePlans<Setup> = {
  rounds: {
    label: 'spyfall-rounds-label',
    count: (count) => t('spyfall-rounds', { count }),
    usual: 3,
  },
  describe: ({ options, packs }) =>
    `${t('spyfall-min', { count: options.minutes })} · ${listNames(packs.map(packName), 2)}`,
  minutes: ({ options }) => options.minutes + AROUND_A_ROUND_MINUTES,
  async fill(total) {
    const rounds = Math.max(1, Math.round(total / USUAL_ROUND_MINUTES))
    const minutes = Math.round(total / rounds) - AROUND_A_ROUND_MINUTES
    const { options, choice } = await lastForm.read()
    const settings = await loadSettings({
      options: { ...options, minutes, keepScore: true },
      choice,
    })
    return { settings, rounds }
  },
  formOf: ({ options, choice }): Partial<Form> => ({
    options,
    choice: choice && { packs: choice.packs.map(({ id }) => id), without: choice.without ?? [] },
  }),
  settingsFor(stored) {
    const form = upgradeForm(stored)
    return loadSettings(v.parse(FormSchema, v.is(FormSchema, form) ? form : {}))
  },
}

export const awards: Record<keyof typeof AWARDS, AwardWording> = {
  spy: {
    title: 'spyfall-award-spy',
    icon: VenetianMask,
    figure: ({ sum, count }) => t('spyfall-award-spy-figure', { won: sum, count }),
  },
  accuser: {
    title: 'spyfall-award-accuser',
    icon: Crosshair,
    figure: ({ sum, count }) => t('spyfall-award-accuser-figure', { won: sum, count }),
  },
}
