import * as v from 'valibot'
import { t } from '../../../../language/t'
import { MAX_LINK_CHARACTERS, packForLink, unpackLink } from '../../../kit/files/link'
import { attempt } from '../../../kit/files/report'
import { findingText } from '../../../kit/ui/shelf/notes'
import { ENGLISH, FixedRunSchema, spellingIn, type FixedRun } from '../../rules/settings'
import type { Course } from '../../rules/shapes'

/** Version 1 had no language, and never ignored accents. */
const VERSION = 2
/** What the app's address may take of a link. */
const ADDRESS_CHARACTERS = 300
const MAX_WORDS = 1000

const JsonSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }))

/** The route of a link to the same words. A run with no end to its words gives as many as fit. */
export function routeToRun(course: Course, toBeat: number | undefined): string {
  const { mode, amount, words } = course
  for (let count = MAX_WORDS; ; count = Math.floor(count / 2)) {
    const run = {
      version: VERSION,
      mode,
      amount,
      ...spellingIn(course),
      words: words.slice(0, count),
      toBeat,
    }
    const route = `/solo?run=${packForLink(JSON.stringify(run))}`
    if (route.length <= MAX_LINK_CHARACTERS - ADDRESS_CHARACTERS) return route
  }
}

export function readSharedRun(packed: string): FixedRun | { why(): string } {
  const text = attempt(() => unpackLink(packed))
  if (typeof text !== 'string') return { why: () => findingText(text.why) }
  const json = v.safeParse(JsonSchema, text)
  if (json.success && json.output.version > VERSION) return { why: () => t('typing-link-newer') }
  const run = v.safeParse(FixedRunSchema, json.success && { ...json.output, purpose: 'challenge' })
  if (!json.success || !run.success) return { why: () => t('typing-link-no-run') }
  const isEnglish = json.output.version === 1 && /^[ -~]*$/.test(run.output.words.join(''))
  return isEnglish ? { ...run.output, language: ENGLISH } : run.output
}
