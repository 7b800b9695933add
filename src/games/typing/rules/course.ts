import { digest } from '../../../engine/digest'
import { pick, type Random } from '../../../engine/random'
import { LIMITS, type WordList } from '../lists/list'
import { speltOut } from './accents'
import { MODES } from './modes/list'
import { typedWords, wordsOf } from './ownWords'
import {
  builtInSpelling,
  DAILY,
  isEnglish,
  setupOf,
  spellingIn,
  variantOf,
  type FixedRun,
  type Settings,
} from './settings'
import type { Course } from './shapes'
import { REFILL_WORDS } from './wordKeys'
import { listDealer, MAX_SHORT_LETTERS, wordDealer } from './words'

/** How far the course runs past the leader's board: several refills, and more than any batch. */
const WORDS_AHEAD = 100
/** In Sentence, a list of words gives a line of so many. */
const WORDS_IN_A_LINE = 8

/** The same numbers on every device, for one day. */
function randomOf(day: string): Random {
  let drawn = 0
  return () => parseInt(digest('daily', day, String(drawn++)).slice(0, 8), 16) / 2 ** 32
}

const speltSettings = new WeakMap<Settings, Settings>()

/** The settings with their words as they will be shown, so that a dealer knows those it has dealt. */
function asShown(settings: Settings): Settings {
  if (!settings.ignoreAccents) return settings
  const known = speltSettings.get(settings)
  if (known) return known
  const { dictionaries: usual, own } = settings
  const dictionaries = {
    short: usual.short.map(speltOut),
    medium: usual.medium.map(speltOut),
    long: usual.long.map(speltOut),
    sentences: usual.sentences.map(speltOut),
  }
  const list = own && { ...own.list, entries: own.list.entries.map(speltOut) }
  const shown = { ...settings, dictionaries, own: list && { list } }
  speltSettings.set(settings, shown)
  return shown
}

function dealerFor(
  { dictionaries, own, given }: Settings,
  used: readonly string[],
  random: Random,
): (count: number) => string[] {
  if (given) return listDealer([], used, random)
  return own ? listDealer(wordsOf(own.list), used, random) : wordDealer(dictionaries, used, random)
}

/** As much of a line as a sentence may be. */
function withinLine(words: readonly string[]): string[] {
  let length = -1
  return words.filter((word) => (length += word.length + 1) <= LIMITS.sentences.longest)
}

function drawSentence(settings: Settings, random: Random): string[] {
  const list = settings.own?.list
  if (list?.kind === 'words') {
    const count = Math.min(WORDS_IN_A_LINE, wordsOf(list).length)
    return withinLine(dealerFor(settings, [], random)(count))
  }
  const sentences = list?.entries ?? settings.dictionaries.sentences
  return sentences.length > 0 ? withinLine(typedWords(pick(random, sentences))) : []
}

function fixedCourse({ purpose, mode, amount, toBeat, ...run }: FixedRun): Course {
  const all = (run.ignoreAccents ? run.words.map(speltOut) : run.words).flatMap(typedWords)
  const words = mode === 'sentence' ? withinLine(all) : all
  const mark = isEnglish(run) ? /[^a-z]/ : /\P{L}/u
  return {
    ...{ mode, words, ...spellingIn(run), closesAt: null, given: { purpose, toBeat } },
    amount: mode === 'sentence' || MODES[mode].refills ? amount : words.length,
    marks: words.some((word) => mark.test(word)),
  }
}

/** The words that a run starts with: none if its dictionary is missing. */
export function openCourse(chosen: Settings, random: Random): Course {
  const settings = asShown(chosen)
  const { given, own, dictionaries } = settings
  if (given?.purpose === 'daily') {
    const words = wordDealer(dictionaries, [], randomOf(given.day))(DAILY.amount)
    return { ...DAILY, ...builtInSpelling(settings), given, words, closesAt: null, marks: false }
  }
  if (given) return fixedCourse(given)
  const variant = variantOf(setupOf(settings))
  const opening = MODES[variant.mode].opening(variant.amount)
  const words =
    opening === 'sentence'
      ? drawSentence(settings, random)
      : dealerFor(settings, [], random)(opening)
  return { ...variant, words, closesAt: null, marks: own !== undefined }
}

const shortLists = new WeakMap<Settings, Settings>()

/** The same settings with short words only. A list that has too few gives its shortest. */
function withShortWords(settings: Settings): Settings {
  const known = shortLists.get(settings)
  if (known) return known
  const { own, dictionaries } = asShown(settings)
  const words = own ? wordsOf(own.list) : dictionaries.short
  const lengths = words.map(({ length }) => length).sort((one, other) => one - other)
  const longest = Math.max(MAX_SHORT_LETTERS, lengths[LIMITS.words.least - 1] ?? Infinity)
  const entries = words.filter(({ length }) => length <= longest)
  const list: WordList = { name: '', kind: 'words', entries }
  const short = { ...settings, own: { list } }
  shortLists.set(settings, short)
  return short
}

/** As many words as the course of the rest, or in Sentence a line of them. */
export function openEasierCourse(usual: Course, settings: Settings, random: Random): Course {
  return { ...usual, easier: true, words: openCourse(withShortWords(settings), random).words }
}

/** Draws refills, each a list of its own, until the course is far enough ahead or out of words. */
export function extendCourse(
  course: Course,
  dealt: number,
  settings: Settings,
  random: Random,
): Course {
  const wanted = dealt + WORDS_AHEAD
  if (!MODES[course.mode].refills || course.words.length >= wanted) return course
  const source = course.easier ? withShortWords(settings) : asShown(settings)
  const deal = dealerFor(source, course.words, random)
  const words = [...course.words]
  while (words.length < wanted) {
    const refill = deal(REFILL_WORDS)
    if (refill.length === 0) break
    words.push(...refill)
  }
  return words.length === course.words.length ? course : { ...course, words }
}
