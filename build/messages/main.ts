// Usage: npm run messages [-- TAG…]
// Writes the messages' types, and lists what is missing, wrong or unused in these languages, or in all.
import { writeFileSync } from 'node:fs'
import { ENGLISH } from '../../src/language/language.ts'
import { differences } from './differences.ts'
import { readEntries, readLanguages } from './read.ts'
import { messageTypes, TYPES_FILE } from './types.ts'
import { allCode, unusedIds } from './unused.ts'

const tags = process.argv.slice(2)
const english = readEntries(ENGLISH)
writeFileSync(TYPES_FILE, messageTypes())

const faults = [
  ...unusedIds(english.keys(), allCode()).map((id) => `${english.get(id)?.file}: ${id} is unused`),
  ...readLanguages()
    .filter(({ tag }) => tags.length === 0 || tags.includes(tag))
    .flatMap((language) => differences(english, readEntries(language.tag), language)),
]
console.log(faults.join('\n') || `${english.size} messages, and no faults.`)
process.exitCode = faults.length > 0 ? 1 : 0
