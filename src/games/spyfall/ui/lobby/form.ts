import { computed, onScopeDispose, shallowRef, type Ref } from 'vue'
import { useDraft } from '../../../kit/ui/setup'
import type { Lobby } from '../../../manifest'
import { defaultChoice, type PackChoice } from '../../packs/mix'
import type { Options, Setup } from '../../rules/settings'
import { shelf } from '../packs/library'
import { useOtherPacks, type OtherPack } from './otherPacks'
import { lastForm, readRecent, settingsFor, type Form } from './stored'

export type SpyfallLobby = Lobby<object, Setup>

export interface SetupForm {
  /** Null until this device's packs have been read. */
  readonly form: Readonly<Ref<Form | null>>
  readonly others: Readonly<Ref<ReadonlyMap<string, OtherPack>>>
  change(options: Partial<Options>): void
  choose(choice: PackChoice): void
}

/** The room's settings as a form. This device remembers each change that is made on it. */
export function useSetupForm(lobby: SpyfallLobby): SetupForm {
  const others = useOtherPacks(lobby)
  const own = shallowRef<{ choice: PackChoice; recent: string[] } | null>(null)
  let open = true
  onScopeDispose(() => (open = false))

  function inRoom(): Form {
    const { options, choice } = lobby.setup.value
    const last = own.value?.choice ?? defaultChoice()
    const packs = choice?.packs.map(({ id }) => id) ?? last.packs
    return { options, choice: { packs, without: choice?.without ?? last.without } }
  }

  function configure(form: Form): void {
    lobby.configure(
      settingsFor(form, own.value?.recent ?? [], (id) => others.value.get(id)?.content),
    )
  }

  const draft = useDraft(inRoom, configure)

  function update(part: Partial<Form>): void {
    const form = { ...draft.value.value, ...part }
    if (own.value) own.value = { ...own.value, choice: form.choice }
    draft.change(form)
    // Another device's pack will not be here next time.
    const packs = form.choice.packs.filter((id) => !others.value.has(id))
    const isAllGone = packs.length === 0 && form.choice.packs.length > 0
    void lastForm.write({
      ...form,
      choice: isAllGone ? defaultChoice() : { ...form.choice, packs },
    })
  }

  void Promise.all([lastForm.read(), readRecent(), shelf.load()]).then(([{ choice }, recent]) => {
    own.value = { choice, recent }
    // Rounds may have been played, or a pack edited, since the room was given these settings.
    if (open && lobby.hosts) configure(inRoom())
  })

  return {
    form: computed(() => own.value && draft.value.value),
    others,
    change: (options) => update({ options: { ...draft.value.value.options, ...options } }),
    choose: (choice) => update({ choice }),
  }
}
