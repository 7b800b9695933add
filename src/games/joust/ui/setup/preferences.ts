import { lastSetup, type LastSetup } from '../../../kit/ui/setup'
import { withRolesLeftOut } from '../../rules/oldSettings'
import { PreferencesSchema, type Preferences } from '../../rules/settings'

/** The schema leaves out who is in which team, since seats mean nothing in another room. */
export const preferences: LastSetup<Preferences> = lastSetup(
  'joust',
  'joust-setup',
  PreferencesSchema,
  { version: 2, migrate: withRolesLeftOut },
)
