/**
 * How one JSON value becomes another:
 * - `[value]` replaces it, and `0` deletes it from its object;
 * - `[count, items]` drops from the front of an array and appends, as a log does;
 * - `{ key: patch }` changes those keys or indices, and leaves the rest.
 */
export type Patch =
  0 | readonly [unknown] | readonly [number, readonly unknown[]] | { readonly [key: string]: Patch }

export type Fields = Readonly<Record<string, unknown>>

/** Undefined when nothing differs. What is identical in both is not looked into. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (Object.is(before, after)) return undefined
  if (Array.isArray(before) && Array.isArray(after)) return diffArrays(before, after)
  return isFields(before) && isFields(after) ? diffFields(before, after) : [after ?? null]
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  let patch: Record<string, Patch> | undefined
  for (const key in after) {
    const value = after[key]
    const change = value === undefined ? undefined : diff(before[key], value)
    if (change !== undefined) (patch ??= {})[key] = change
  }
  for (const key in before) {
    if (after[key] === undefined && before[key] !== undefined) (patch ??= {})[key] = 0
  }
  return patch
}

function diffArrays(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  const dropped = before.indexOf(after[0])
  if (dropped > 0 && before.every((item, at) => at < dropped || item === after[at - dropped])) {
    return [dropped, after.slice(before.length - dropped)]
  }
  if (after.length < before.length) return [after]
  let patch: Record<string, Patch> | undefined
  let replaced = 0
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index])
    if (change === undefined) continue
    ;(patch ??= {})[index] = change
    if (typeof after[index] !== 'object') replaced++
  }
  return replaced * 2 > after.length ? [after] : patch
}

/** Shares with `value` all that the patch leaves alone. Throws if the patch does not fit. */
export function applyPatch(value: unknown, patch: unknown): unknown {
  if (Array.isArray(patch)) {
    const [first, items]: unknown[] = patch
    if (patch.length === 1) return first
    if (Array.isArray(value) && typeof first === 'number' && Array.isArray(items)) {
      return value.slice(first).concat(items)
    }
  } else if (isFields(patch)) {
    if (Array.isArray(value)) return patchArray(value, patch)
    if (isFields(value)) return patchFields(value, patch)
  }
  throw new TypeError('The patch does not fit the view')
}

function patchArray(items: readonly unknown[], patch: Fields): unknown[] {
  const result = items.slice()
  for (const key in patch) {
    const index = Number(key)
    if (!Number.isInteger(index) || index < 0 || index > result.length) {
      throw new RangeError('The patch lies outside its list')
    }
    result[index] = applyPatch(result[index], patch[key])
  }
  return result
}

function patchFields(fields: Fields, patch: Fields): Fields {
  const result = { ...fields }
  for (const key in patch) {
    if (key === '__proto__') throw new TypeError('The patch names no field')
    if (patch[key] === 0) Reflect.deleteProperty(result, key)
    else result[key] = applyPatch(result[key], patch[key])
  }
  return result
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
