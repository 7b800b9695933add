import * as v from 'valibot'
import { isFields } from './patch'

export type Shape<Value> = v.GenericSchema<unknown, Value>

/**
 * What a game's screens accept from the host. A value is checked and then used as it came, so a
 * shape may let unknown fields by, but its defaults and transforms have no effect.
 */
export interface Shapes<View = unknown, Cue = unknown, Setup = unknown> {
  readonly view: Shape<View>
  readonly cue: Shape<Cue>
  readonly setup: Shape<Setup>
}

/** Looks at an object only once. Views share what did not change, so a patch costs its own size. */
export function once<Value extends object>(shape: Shape<Value>): Shape<Value> {
  const passed = new WeakSet<object>()
  return v.custom<Value>((value) => {
    if (!isObject(value)) return false
    if (passed.has(value)) return true
    if (!v.is(shape, value)) return false
    passed.add(value)
    return true
  }, passId(shape))
}

/** A schema with defaults, such as that of the settings, for a value that may leave none to them. */
export function whole<Value>(shape: Shape<Value>): Shape<Value> {
  return v.custom<Value>((value) => {
    const result = v.safeParse(shape, value)
    return result.success && hasAll(value, result.output)
  }, passId(shape))
}

/** The id, such as a mode's or a role's, that keeps a value from fitting, if that is the cause. */
export function unknownId(issues: readonly v.BaseIssue<unknown>[]): string | null {
  const { type, input, message } = issues[0] ?? {}
  const id = type === 'picklist' ? input : type === 'custom' && message
  return typeof id === 'string' && /^[\w-]{1,40}$/.test(id) ? id : null
}

/** A wrapper hides the issues of its shape, so it passes an unknown id on as its message. */
function passId(shape: Shape<unknown>): (issue: v.CustomIssue) => string {
  return ({ input }) =>
    (isObject(input) && unknownId(v.safeParse(shape, input).issues ?? [])) || 'does not fit'
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null
}

function hasAll(value: unknown, filled: unknown): boolean {
  if (!isFields(filled)) return value !== undefined
  return isFields(value) && Object.keys(filled).every((key) => hasAll(value[key], filled[key]))
}
