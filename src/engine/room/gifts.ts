// What one device offers others to keep, such as a pack. The room holds it as content.
import type { OwnCommand } from '../commands'
import { MAX_GIFTS_EACH } from '../limits'
import { hostId, type Gift, type Viewer } from '../roomView'
import type { Outcome } from './match'
import type { Room } from './state'

type CommandOf<Type> = Extract<OwnCommand, { type: Type }>

export function give(room: Room, sender: Viewer, command: CommandOf<'give'>): Outcome {
  const { game, name, size, content } = command
  const id = content.$content
  if (sender.outside) return 'bad-action'
  if (!room.content.has(id)) return 'missing-content'
  const from = sender.id ?? hostId(room.state)
  const others = room.gifts.filter((gift) => gift.from !== from || gift.id !== id)
  const oldest = others.filter((gift) => gift.from === from).at(-MAX_GIFTS_EACH)
  const isHere = (gift: Gift): boolean =>
    gift.from === hostId(room.state) || room.state.members.some((one) => one.id === gift.from)
  const kept = others.filter((gift) => gift !== oldest && isHere(gift))
  room.gifts = [...kept, { id, from, game, name, size }]
  return null
}

/** A giver takes an offer back, or the host has answered it. */
export function dropGift(room: Room, sender: Viewer, { id, from }: CommandOf<'dropGift'>): Outcome {
  if (!sender.hosts && sender.id !== from) return 'host-only'
  room.gifts = room.gifts.filter((gift) => gift.id !== id || gift.from !== from)
  return null
}

/** The host's offers are for everyone, and a guest's for the host. */
export function mayFetch(room: Room, viewer: Viewer, id: string): boolean {
  const isFor = ({ from }: Gift): boolean => viewer.hosts || from === hostId(room.state)
  return !viewer.outside && room.gifts.some((gift) => gift.id === id && isFor(gift))
}
