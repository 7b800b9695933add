import { ref, watch, type Ref } from 'vue'
import { CODE_LENGTH, readCode } from '../../engine/code'
import { nameProblem, tidyName } from '../../engine/name'
import type { JoinRequest } from '../../session/seats'
import { ROOM_REFUSALS } from '../room/refusals'
import { useSettings } from '../settings/store'

/** A TV has no keyboard to speak of. */
const WATCHER_NAME = 'Screen'

export interface JoinForm {
  readonly name: Ref<string>
  readonly code: Ref<string>
  readonly watch: Ref<boolean>
  readonly nameError: Ref<string | null>
  readonly codeError: Ref<string | null>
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
  const nameError = ref<string | null>(null)
  const codeError = ref<string | null>(null)

  void settings.loaded.then(() => (name.value ||= settings.name))
  watch([name, watching], () => (nameError.value = null), { flush: 'sync' })
  watch(code, () => (codeError.value = null), { flush: 'sync' })
  // A pasted link is too long for the field, so its code takes its place.
  watch(code, (text) => text.includes('#/join/') && (code.value = readCode(text) ?? text))

  function who(): Omit<JoinRequest, 'code'> | null {
    const tidy = tidyName(name.value) || (watching.value ? WATCHER_NAME : '')
    const problem = nameProblem(tidy)
    nameError.value = problem && ROOM_REFUSALS[problem]
    if (problem) return null
    if (!watching.value) void settings.update({ name: tidy })
    return { name: tidy, watch: watching.value }
  }

  function where(): string | null {
    const read = readCode(code.value)
    if (read) return read
    codeError.value = code.value.trim()
      ? `That is not a room code. It has ${CODE_LENGTH} letters and digits: check the host’s screen.`
      : 'Type the code from the host’s screen, or scan it.'
    return null
  }

  return { name, code, watch: watching, nameError, codeError, who, where }
}
