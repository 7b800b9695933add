import * as v from 'valibot'
import { isContentRef, refTo } from '../content'
import type { Game } from '../game'
import { MAX_ROOM_CONTENT_CHARACTERS } from '../limits'
import { isFields } from '../patch'
import { contentOf, type Choice, type Room } from './state'

function heldCharacters({ content }: Room): number {
  return [...content.values()].reduce((sum, text) => sum + text.length, 0)
}

/** What a guest has sent must be what its id says, and can take no room that settings may need. */
export function keepGuestContent(room: Room, id: string, text: string): void {
  const fits = heldCharacters(room) + text.length <= MAX_ROOM_CONTENT_CHARACTERS / 2
  if (fits && refTo(text).$content === id) keepContent(room, id, text)
}

/** Keeps a large part of settings. Past the limit, the oldest that nothing names make way. */
export function keepContent(room: Room, id: string, text: string): void {
  const { content, offer } = room
  if (content.has(id)) return
  const named = contentOf(room)
  let size = text.length + heldCharacters(room)
  for (const [old, kept] of content) {
    if (size <= MAX_ROOM_CONTENT_CHARACTERS) break
    if (named[old] !== undefined || offer?.includes(old)) continue
    content.delete(old)
    size -= kept.length
  }
  if (size <= MAX_ROOM_CONTENT_CHARACTERS) content.set(id, text)
}

/** Settings with their content put in. Undefined if the room lacks some, or they name too much. */
export function resolveSettings(
  room: Room,
  sent: unknown,
): { settings: unknown; content: Choice['content'] } | undefined {
  const content = new Map<string, unknown>()
  let size = 0

  function load(id: string): unknown {
    const text = room.content.get(id)
    size += text?.length ?? Infinity
    if (text === undefined || size > MAX_ROOM_CONTENT_CHARACTERS) return undefined
    if (!content.has(id)) content.set(id, JSON.parse(text))
    return content.get(id)
  }
  function resolve(value: unknown): unknown {
    if (isContentRef(value)) return load(value.$content)
    if (Array.isArray(value)) return value.map(resolve)
    if (!isFields(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, resolve(part)]))
  }

  // Settings that are too long for a frame are content themselves, and may name more.
  const settings = resolve(isContentRef(sent) ? load(sent.$content) : (sent ?? {}))
  if (size > MAX_ROOM_CONTENT_CHARACTERS) return undefined
  return { settings, content: Object.fromEntries(content) }
}

export function readChoice(
  room: Room,
  game: Game,
  sent: unknown,
): Choice | 'missing-content' | 'bad-settings' {
  const resolved = resolveSettings(room, sent)
  if (!resolved) return 'missing-content'
  const { success, output } = v.safeParse(game.settings, resolved.settings)
  return success
    ? { game: game.id, settings: output, sent, content: resolved.content }
    : 'bad-settings'
}
