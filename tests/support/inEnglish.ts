import { beforeEach } from 'vitest'
import { showEnglish } from '../../src/language/english'

showEnglish()
beforeEach(showEnglish)
