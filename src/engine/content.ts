import { digest } from './digest'
import { isFields } from './patch'
import { exceedsBytes } from './text'

const ID_LENGTH = 24

/** Stands in a game's settings for a value that travels apart from them. */
export interface ContentRef {
  readonly $content: string
}

const refs = new WeakMap<object, ContentRef>()
const texts = new WeakMap<object, string>()

/**
 * Marks a large part of the settings, such as a pack, so that it is sent to the room only once.
 * The rules get the value itself. Its id is a hash, so the value must not be changed afterwards.
 */
export function large(value: object): ContentRef {
  const known = refs.get(value)
  if (known) return known
  const ref = refTo(JSON.stringify(value))
  refs.set(value, ref)
  return ref
}

/** Names a JSON text by its hash. */
export function refTo(text: string): ContentRef {
  const ref = { $content: digest(text).slice(0, ID_LENGTH) }
  texts.set(ref, text)
  return ref
}

export function isContentRef(value: unknown): value is ContentRef {
  return isFields(value) && typeof value.$content === 'string'
}

/** Every ref in these settings, and in content that stands for them all, is to something held. */
export function namesOnly(settings: unknown, held: Readonly<Record<string, unknown>>): boolean {
  const isHeld = (value: unknown): boolean => {
    if (isContentRef(value)) return value.$content in held
    return typeof value !== 'object' || value === null || Object.values(value).every(isHeld)
  }
  return isHeld(settings) && (!isContentRef(settings) || isHeld(held[settings.$content]))
}

/** A value as JSON. The text behind each ref that this device made is added to `found`, by id. */
export function stringifyWithContent(value: unknown, found: Map<string, string>): string {
  return JSON.stringify(value, (_key, part: unknown) => {
    const text = isContentRef(part) && texts.get(part)
    if (text) found.set(part.$content, text)
    return part
  })
}

/** Cuts a text into frames of at most `maxBytes`. `more` is true in all but the last. */
export function inFrames(head: object, text: string, maxBytes: number): string[] {
  const frames: string[] = []
  for (let from = 0, size = maxBytes; from < text.length;) {
    const to = from + size
    const frame = JSON.stringify({ ...head, text: text.slice(from, to), more: to < text.length })
    if (exceedsBytes(frame, maxBytes)) size = Math.floor(size * 0.8)
    else {
      frames.push(frame)
      from = to
    }
  }
  return frames
}
