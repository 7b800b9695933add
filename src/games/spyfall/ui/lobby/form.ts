import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Lobby } from '../../../manifest'
import type { Options, Settings, Setup } from '../../rules/settings'
import type { PackChoice } from '../packs/choice'
import type { Form } from './formRows'
import { loadLocations, readForm, writeForm, type Locations } from './stored'

export type SpyfallLobby = Lobby<Settings, Setup>

export interface HostForm {
  /** Null until the last settings have been read. */
  readonly form: Readonly<Ref<Form | null>>
  change(options: Partial<Options>): void
  choose(choice: PackChoice): Promise<void>
}

/** Keeps the room's settings, and those that this device remembers, in step with the form. */
export function useHostForm(lobby: SpyfallLobby): HostForm {
  const form = shallowRef<Form | null>(null)
  let locations: Locations | null = null
  let open = true
  onScopeDispose(() => (open = false))

  function configure(): void {
    if (open && form.value && locations) lobby.configure({ ...form.value.options, ...locations })
  }

  function update(part: Partial<Form>): void {
    if (!form.value) return
    form.value = { ...form.value, ...part }
    void writeForm(form.value)
  }

  void readForm().then(async (stored) => {
    locations = await loadLocations(stored.choice)
    form.value = stored
    configure()
  })

  return {
    form,
    change(options) {
      if (form.value) update({ options: { ...form.value.options, ...options } })
      configure()
    },
    async choose(choice) {
      update({ choice })
      const loaded = await loadLocations(choice)
      if (form.value?.choice !== choice) return
      locations = loaded
      configure()
    },
  }
}
