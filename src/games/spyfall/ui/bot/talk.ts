// What a bot types, in the language of the device that plays it.
import { withoutIsolates } from '../../../../language/language'
import { t } from '../../../../language/t'

const TOPICS = [
  'often',
  'wearing',
  'grandmother',
  'hear',
  'arrival',
  'worst',
  'food',
  'souvenir',
  'busy',
  'charge',
] as const
const ANSWERS = [1, 2, 3] as const
const DODGES = [1, 2, 3, 4, 5] as const

/** Each fits any location. */
export function questions(): string[] {
  return TOPICS.map((topic) => t(`spyfall-bot-${topic}`))
}

/** None gives a location away. A person's question, which a bot cannot understand, is dodged. */
export function answersTo(question: string): string[] {
  const topic = TOPICS[questions().indexOf(question)]
  return topic
    ? ANSWERS.map((nth) => t(`spyfall-bot-${topic}-${nth}`))
    : DODGES.map((nth) => t(`spyfall-bot-dodge-${nth}`))
}

/** What a bot that knows the location may add, so that a spy has something to go on. */
export function roleHint(role: string): string {
  return withoutIsolates(t('spyfall-bot-hint', { role }))
}
