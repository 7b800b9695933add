import * as v from 'valibot'
import { large, type ContentRef } from '../../../../engine/content'
import { isFields } from '../../../../engine/patch'
import { readLocal, writeLocal } from '../../../../storage/local'
import { lastSetup } from '../../../kit/ui/setup'
import { defaultChoice, type PackChoice } from '../../packs/mix'
import { RECENT_LOCATIONS } from '../../rules/limits'
import { withSpyCount } from '../../rules/oldOptions'
import { OptionsSchema, RecentSchema, type Options } from '../../rules/settings'
import { shelf } from '../packs/library'
import { broughtPacks } from '../packs/twins'

const RECENT_KEY = 'spyfall.recent'
const StoredRecentSchema = v.object({ version: v.literal(1), names: RecentSchema })

/** What is filled in to set the game up. */
export interface Form {
  readonly options: Options
  readonly choice: PackChoice
}

export const FormSchema = v.object({
  options: v.optional(OptionsSchema, {}),
  choice: v.optional(
    v.object({ packs: v.array(v.string()), without: v.optional(v.array(v.string()), () => []) }),
    defaultChoice,
  ),
})

/** A form as any version stored it. The result is unchecked. */
export function upgradeForm(stored: unknown): unknown {
  return isFields(stored) ? { ...stored, options: withSpyCount(stored.options) } : stored
}

export const lastForm = lastSetup<Form>('spyfall', 'spyfall-last-setup', FormSchema, {
  version: 2,
  migrate: upgradeForm,
})

export async function readRecent(): Promise<string[]> {
  return (await readLocal(RECENT_KEY, StoredRecentSchema))?.names ?? []
}

export async function rememberPlayed(played: readonly string[]): Promise<void> {
  const names = [...(await readRecent()), ...played].slice(-RECENT_LOCATIONS)
  await writeLocal(RECENT_KEY, { version: 1, names })
}

/** The settings for a form. `inRoom` gives the content of a pack that only another device has. */
export function settingsFor(
  { options, choice }: Form,
  recent: readonly string[],
  inRoom: (id: string) => ContentRef | undefined = () => undefined,
): object {
  const packs = choice.packs.map((id) => {
    const own = broughtPacks.value.get(id)
    const pack = own ? large(own) : inRoom(id)
    return { id, content: pack?.$content, pack }
  })
  const without = choice.without.length > 0 ? large(choice.without) : []
  return { ...options, choice: { packs, without }, recent }
}

export async function loadSettings(form: Form): Promise<object> {
  const [recent] = await Promise.all([readRecent(), shelf.load()])
  return settingsFor(form, recent)
}

export async function storedSettings(): Promise<object> {
  return loadSettings(await lastForm.read())
}
