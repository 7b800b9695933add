import { computed, ref, watch, type Ref } from 'vue'
import { CODE_LENGTH, readCode } from '../../engine/code'
import { nameProblem, type NameProblem, tidyName } from '../../engine/name'
import { t } from '../../language/t'
import type { JoinRequest } from '../../session/seats'
import { refusalWords } from '../room/refusals'
import { useSettings } from '../settings/store'

export interface JoinForm {
  readonly name: Ref<string>
  readonly code: Ref<string>
  readonly watch: Ref<boolean>
  readonly nameError: Readonly<Ref<string | null>>
  readonly codeError: Readonly<Ref<string | null>>
  /** Who is joining, or null with the error shown. A player's name is remembered. */
  who(): Omit<JoinRequest, 'code'> | null
  /** The room's code, or null with the error shown. */
  where(): string | null
}

export function useJoinForm(): JoinForm {
  const settings = useSettings()
  const name = ref(settings.name)
  const code = ref('')
  const watching = ref(false)
  const nameFault = ref<NameProblem | null>(null)
  const codeFault = ref<'empty' | 'wrong' | null>(null)
  const nameError = computed(() => nameFault.value && refusalWords(nameFault.value))
  const codeError = computed(
    () => codeFault.value && t(`join-code-${codeFault.value}`, { count: CODE_LENGTH }),
  )

  void settings.loaded.then(() => (name.value ||= settings.name))
  watch([name, watching], () => (nameFault.value = null), { flush: 'sync' })
  watch(code, () => (codeFault.value = null), { flush: 'sync' })
  // A pasted link is too long for the field, so its code takes its place.
  watch(code, (text) => text.includes('#/join/') && (code.value = readCode(text) ?? text))

  function who(): Omit<JoinRequest, 'code'> | null {
    // A TV has no keyboard to speak of.
    const tidy = tidyName(name.value) || (watching.value ? t('join-watcher') : '')
    nameFault.value = nameProblem(tidy)
    if (nameFault.value) return null
    if (!watching.value) void settings.update({ name: tidy })
    return { name: tidy, watch: watching.value }
  }

  function where(): string | null {
    const read = readCode(code.value)
    if (read) return read
    codeFault.value = code.value.trim() ? 'wrong' : 'empty'
    return null
  }

  return { name, code, watch: watching, nameError, codeError, who, where }
}
