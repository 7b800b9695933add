import * as v from 'valibot'
import { isContentRef } from '../content'
import type { Game } from '../game'
import { MAX_ROOM_CONTENT_CHARACTERS } from '../limits'
import { isFields } from '../patch'
import type { Choice, Room } from './state'

/** Keeps a large part of settings. Past the limit, the oldest that nothing names make way. */
export function keepContent(room: Room, id: string, text: string): void {
  const { content, offer, state } = room
  if (content.has(id)) return
  let size = text.length
  for (const kept of content.values()) size += kept.length
  for (const [old, kept] of content) {
    if (size <= MAX_ROOM_CONTENT_CHARACTERS) break
    if (state.choice?.content[old] !== undefined || offer?.includes(old)) continue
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
