import { computed, type Ref } from 'vue'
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
  return own ?? (news && { key: news.key, words: news.words })
}

/** Changes only when the facts do, so that a note is not worded or sounded again with every view. */
export function useNote<One extends Note>(read: () => One | null): Readonly<Ref<One | null>> {
  return computed<One | null>((before) => {
    const now = read()
    return before && before.key === now?.key ? before : now
  })
}
