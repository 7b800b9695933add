import words from 'virtual:typing-words'
import type { Dictionaries } from '../../rules/settings'
import { sortIntoPools } from '../../rules/words'
import { SENTENCES } from './sentences'

export const dictionaries: Dictionaries = {
  ...sortIntoPools(words.split(' ')),
  sentences: [...SENTENCES],
}
