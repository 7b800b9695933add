import { expect, test } from 'vitest'
import { check, NAMES, refusal, SEASIDE, type Sample } from './reading'

const LINES = [
  'Lighthouse: Keeper, Tourist, Painter',
  'Café: Barista, Poet',
  'Ferry: Captain, Cook',
]
const TEXT = LINES.join('\n')
const TWO = ['Café=Barista|Poet', 'Ferry=Captain|Cook']
const UNDER = /under it were read as its roles/

test.each([
  '- ',
  '* ',
  '+ ',
  '• ',
  '•\t',
  '\t•\t',
  '– ',
  '-',
  '1. ',
  '1.',
  '1.\t',
  '2) ',
  '(3) ',
  '4 - ',
  '#5 ',
  'a) ',
  '- [ ] ',
  '[ ] ',
  '[x] ',
  '☐ ',
  '  - ',
])('lines may start with "%s"', (marker) => {
  check(marker, LINES.map((line) => marker + line).join('\n'), SEASIDE)
  check(marker, NAMES.map((line) => marker + line).join('\n'), NAMES)
})

test.each<Sample>([
  ['one name', 'Lighthouse', ['Lighthouse']],
  ['no spaces', TEXT.replaceAll(' ', ''), SEASIDE],
  ['French spacing', TEXT.replaceAll(':', '\u00a0:'), SEASIDE],
  ['a tab after the colon', TEXT.replaceAll(': ', ':\t'), SEASIDE],
  ['semicolons', TEXT.replaceAll(',', ';'), SEASIDE],
  ['slashes', TEXT.replaceAll(',', ' /'), SEASIDE],
  ['trailing commas', LINES.join(',\n'), SEASIDE],
  ['a last "and"', 'Inn: Cook, Maid, and Guest', ['Inn=Cook|Maid|Guest']],
  ['full-width marks', '灯台：灯台守、観光客', ['灯台=灯台守|観光客']],
  ['blank lines', LINES.join('\n \n'), SEASIDE],
  ['uneven indents and bullets', `${LINES[0]}\n    - ${LINES[1]}\n 3. ${LINES[2]}`, SEASIDE],
  ['uneven names', 'Lighthouse\n- Café\nFerry', NAMES],
  ['a header line', `Location: roles\n${TEXT}`, SEASIDE],
  ['a time of day', 'The 9:15 train: Guard', ['The 9:15 train=Guard']],
  [
    'numbers in names',
    '221B Baker Street\n7-Eleven\n3.5 Stars\n1920s Bar',
    ['221B Baker Street', '7-Eleven', '3.5 Stars', '1920s Bar'],
  ],
  ['a quoted name and role', '"Mars: Base": "Cook, head", Pilot', ['Mars: Base=Cook, head|Pilot']],
  [
    'emoji of every build',
    '🏴‍☠️Ship\n🇫🇷 Paris\n1️⃣ One\n👩🏽‍🔬 Lab\n⛴ Ferry\n🎲\n© Office',
    ['[🏴‍☠️]Ship', '[🇫🇷]Paris', '[1️⃣]One', '[👩🏽‍🔬]Lab', '[⛴]Ferry', '🎲', '© Office'],
  ],
  ['markup', '<b>Lab</b>: <i>A</i>, **B**', ['<b>Lab</b>=<i>A</i>|**B**']],
  ['a name in brackets', '[Secret] Base: Mole\n{Lab}: Rat', ['[Secret] Base=Mole', '{Lab}=Rat']],
  ['bold names', '- **Café:** Barista, Poet\n* **Ferry**: Captain, Cook', TWO],
  [
    'names that could be labels',
    'Inn: Cook\nSite: Foreman\nLocal: Barman',
    ['Inn=Cook', 'Site=Foreman', 'Local=Barman'],
  ],
  ['a code block', `\`\`\`text\n${TEXT}\n\`\`\`\n`, SEASIDE],
])('text with %s is read with no warning', check)

test.each<Sample>([
  ['a title set apart', `Summer\n\n${TEXT}`, SEASIDE, /Line 1: “Summer”.* name/],
  ['an underlined title', `Summer\n======\n${TEXT}`, SEASIDE, /“Summer”/],
  ['a labelled title', `Pack: Summer\n${TEXT}`, SEASIDE, /“Summer”/],
  ['a Markdown title', `# Summer\n${TEXT}`, SEASIDE, /“Summer”/],
  ['a title over bullets', 'Summer:\n- Lighthouse\n- Café\n- Ferry', NAMES, /“Summer”/],
  ['a title that says so', 'My Spyfall locations\nLighthouse\nCafé\nFerry', NAMES, /name/],
  [
    'a first line with no roles',
    `Beach\n${TEXT}`,
    ['Beach', ...SEASIDE],
    /Line 1: “Beach” has no roles/,
  ],
  [
    'section headings',
    `## Dry\n- ${LINES[1]}\n## Wet\n- ${LINES[2]}`,
    TWO,
    /Line 3: The heading “Wet”/,
  ],
  ['a comment among names', 'Lighthouse\n# new\nCafé\nFerry', NAMES, /Line 2: .*left out/],
  ['a colon with no roles after it', `Beach:\n${TEXT}`, ['Beach', ...SEASIDE], /no roles/],
  ['a comment', `${TEXT}\n# more to come`, SEASIDE, /Line 4: .*left out/],
  ['roles as bullets', 'Café\n- Barista\n- Poet\n\nFerry\n- Captain\n- Cook', TWO, UNDER],
  [
    'roles as nested bullets',
    '# Trip\n1. Café\n   * Barista\n   * Poet\n2. Ferry\n   * Captain\n   * Cook',
    TWO,
    UNDER,
  ],
  ['roles indented', 'Café\n\tBarista\n\tPoet\nFerry\n\tCaptain\n\tCook', TWO, UNDER],
  [
    'roles under colons',
    'Café:\nBarista\nPoet\n\nFerry:\nCaptain\nCook',
    TWO,
    /roles of the location above/,
  ],
  [
    'roles on the next line',
    'Café:\nBarista, Poet\nFerry:\nCaptain, Cook',
    TWO,
    /roles of the location above/,
  ],
  [
    'roles under headings',
    '## Café\nBarista, Poet\n## Ferry\nCaptain, Cook',
    TWO,
    /roles of the location above/,
  ],
  ['names on one line', NAMES.join('; '), NAMES, /one line/],
  ['a spy among its roles', 'Inn: Cook, SPY, Spy’s wife', ['Inn=Cook|Spy’s wife'], /“Spy”/],
  ['dashes', TEXT.replaceAll(':', ' –'), SEASIDE, /dash/],
  ['brackets', 'Café (Barista, Poet)\nFerry (Captain, Cook)', TWO, /brackets/],
  [
    'a comma in one of its names',
    'Paris, France\nCafé\nFerry',
    ['Paris, France', 'Café', 'Ferry'],
    /Line 1: .*one name/,
  ],
  [
    'a colon in one of its names',
    'Mars: Base\nCafé\nFerry',
    ['Mars=Base', 'Café', 'Ferry'],
    /Line 1: .*Check/,
  ],
  ['two colons', 'Mars: Base: Pilot', ['Mars=Base: Pilot'], /first colon/],
  ['names in groups', 'Café\nPoet\n\nFerry\nCook', ['Café', 'Poet', 'Ferry', 'Cook'], /Every line/],
  [
    'talk round a code block',
    `Here:\n\`\`\`\n${TEXT}\n\`\`\`\nEnjoy`,
    ['Here', ...SEASIDE, 'Enjoy'],
    /“Enjoy” has no roles/,
  ],
  ['a repeated role', 'Inn: Cook, COOK, Maid', ['Inn=Cook|Maid'], /repeated role/],
])('text with %s is read with a warning', check)

test('roles with no name before the colon are refused, with their line', () => {
  expect(refusal(`${TEXT}\n\n: Cook, Maid`)).toMatch(/Line 5: .*no name/)
})

test.each([
  ['a wrapped line', 'Café: Barista,\n  Poet\nFerry: Captain, Cook'],
  ['labelled lines', 'Location: Café\nRoles: Barista, Poet'],
])('text with %s is refused, with how to write it', (_, file) => {
  expect(refusal(file)).toMatch(/Line 2: Put its roles on their location’s line/)
})
