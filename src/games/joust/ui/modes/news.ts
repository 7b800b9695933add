import type { OwnCard, PlayView } from '../../rules/shapes'
import { namesIn, type JoustMatch } from '../match'
import { LOOKS } from './list'
import type { Note, PhoneNote } from './look'

export function newsOf(match: JoustMatch, view: PlayView): Note | null {
  return LOOKS[view.mode].news?.(view.scene, namesIn(match), view) ?? null
}

export function noteOf(match: JoustMatch, view: PlayView, me: OwnCard): PhoneNote | null {
  const own = LOOKS[view.mode].note?.(view.scene, me, namesIn(match))
  const news = own ? null : newsOf(match, view)
  return own ?? (news && { words: news.words })
}
