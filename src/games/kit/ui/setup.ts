import * as v from 'valibot'
import { computed, onScopeDispose, shallowRef, watch, type Ref } from 'vue'
import { diff } from '../../../engine/patch'
import type { PlainId } from '../../../language/ids'
import { readRow, writeRow } from '../../../storage/rows'
import type { Lobby, RowKind } from '../../manifest'

const KEY = 'last'
/** A change that the room has not shown by then was refused or lost. */
export const DRAFT_TIMEOUT_MS = 3000

export interface LastSetup<Value> {
  /** For the manifest's `rows`, so that the setup goes into backups. */
  readonly rows: RowKind<Value>
  /** Gives the schema's defaults if nothing is stored. */
  read(): Promise<Value>
  /** Leaves out the fields that the schema lacks. Gives whether it will outlast the page. */
  write(value: Value): Promise<boolean>
}

/**
 * The setup that this device last chose for a game. The schema must accept `{}`. `format` is for one
 * whose stored form has changed.
 */
export function lastSetup<Value>(
  game: string,
  label: PlainId,
  schema: v.GenericSchema<unknown, Value>,
  format: Pick<RowKind, 'version' | 'migrate'> = { version: 1 },
): LastSetup<Value> {
  const rows: RowKind<Value> = {
    game,
    kind: 'settings',
    label,
    ...format,
    schema,
    merge: (mine) => mine,
  }
  return {
    rows,
    read: async () => (await readRow(rows, KEY)) ?? v.parse(schema, {}),
    write(value) {
      const parsed = v.safeParse(schema, value)
      // Storage refuses a value that does not fit, and reports it.
      return writeRow(rows, KEY, parsed.success ? parsed.output : value)
    },
  }
}

export interface Draft<Value> {
  readonly value: Readonly<Ref<Value>>
  change(next: Value): void
}

function isSame(one: unknown, other: unknown): boolean {
  return diff(one, other) === undefined
}

/**
 * A form's value. It shows the form's own latest change at once, so that a quick second change
 * builds on the first. It follows the room again once the room shows that change or somebody
 * else's, or after `DRAFT_TIMEOUT_MS`. Values are plain data, and are compared by content.
 */
export function useDraft<Value>(current: () => Value, send: (next: Value) => void): Draft<Value> {
  /** The changes that the room has not shown yet, oldest first. */
  const pending = shallowRef<readonly Value[]>([])
  let timer: ReturnType<typeof setTimeout> | undefined

  watch(
    current,
    (now, before) => {
      if (isSame(now, before)) return
      const echoed = pending.value.findIndex((sent) => isSame(sent, now))
      pending.value = echoed < 0 ? [] : pending.value.slice(echoed + 1)
    },
    { flush: 'sync' },
  )
  onScopeDispose(() => clearTimeout(timer))

  return {
    value: computed(() => pending.value.at(-1) ?? current()),
    change(next) {
      pending.value = [...pending.value, next]
      clearTimeout(timer)
      timer = setTimeout(() => (pending.value = []), DRAFT_TIMEOUT_MS)
      send(next)
    },
  }
}

export interface SettingsForm<Settings> {
  readonly settings: Readonly<Ref<Settings>>
  change(part: Partial<Settings>): void
}

/** The form of a game whose setup is all of its settings. A change is sent, and is stored. */
export function useSettingsForm<Settings extends object>(
  lobby: () => Lobby<Settings, Settings>,
  stored: { write(settings: NoInfer<Settings>): unknown },
): SettingsForm<Settings> {
  const draft = useDraft(
    () => lobby().setup.value,
    (next) => {
      lobby().configure(next)
      void stored.write(next)
    },
  )
  return {
    settings: draft.value,
    change: (part) => draft.change({ ...draft.value.value, ...part }),
  }
}
