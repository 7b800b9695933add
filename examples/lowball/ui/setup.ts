import { lastSetup } from '../../../src/games/kit/ui/setup'
import { SettingsSchema } from '../rules/game'

export const setup = lastSetup('lowball', 'lowball-setup-row', SettingsSchema)
