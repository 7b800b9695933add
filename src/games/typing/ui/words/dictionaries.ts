import words from 'virtual:typing-words'
import type { Dictionaries } from '../../rules/settings'
import { sortIntoPools } from '../../rules/words'
import sentences from './en/sentences.txt?raw'

export const dictionaries: Dictionaries = {
  ...sortIntoPools(words.split(' ')),
  sentences: sentences.trim().split('\n'),
}
