import { pick, type Random } from '../../../engine/random'
import { MODES } from './modes/list'
import type { Dictionaries, Variant } from './settings'
import type { Course } from './shapes'
import { REFILL_WORDS } from './wordKeys'
import { wordDealer } from './words'

/** How far the course runs past the leader's board: several refills, and more than any batch. */
const WORDS_AHEAD = 100

/** The words that a run starts with: none if its dictionary is missing. */
export function openCourse(variant: Variant, dictionaries: Dictionaries, random: Random): Course {
  const opening = MODES[variant.mode].opening(variant.amount)
  const { sentences } = dictionaries
  let words: string[] = []
  if (opening !== 'sentence') words = wordDealer(dictionaries, [], random)(opening)
  else if (sentences.length > 0) words = pick(random, sentences).split(' ')
  return { ...variant, words, closesAt: null }
}

/** Draws refills, each a list of its own, until the course is far enough ahead or out of words. */
export function extendCourse(
  course: Course,
  dealt: number,
  dictionaries: Dictionaries,
  random: Random,
): Course {
  const wanted = dealt + WORDS_AHEAD
  if (!MODES[course.mode].refills || course.words.length >= wanted) return course
  const deal = wordDealer(dictionaries, course.words, random)
  const words = [...course.words]
  while (words.length < wanted) {
    const refill = deal(REFILL_WORDS)
    if (refill.length === 0) break
    words.push(...refill)
  }
  return words.length === course.words.length ? course : { ...course, words }
}
