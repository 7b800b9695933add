import { expect, test } from 'vitest'
import { check, NAMES, read, refusal, SEASIDE, type Sample } from './reading'

const ROWS = 'Lighthouse,Keeper,Tourist,Painter\nCafé,Barista,Poet\nFerry,Captain,Cook\n'
const LISTS = 'Lighthouse,"Keeper, Tourist, Painter"\nCafé,"Barista, Poet"\nFerry,"Captain, Cook"\n'
const LONG =
  'Lighthouse,Keeper\nLighthouse,Tourist\nLighthouse,Painter\nCafé,Barista\nCafé,Poet\nFerry,Captain\nFerry,Cook\n'
const WIDE = `Location,Role 1,Role 2,Role 3\n${ROWS}`
const NOTED =
  'Lighthouse,Keeper,Tourist,Painter,a real favourite\nCafé,Barista,Poet,,\nFerry,Captain,Cook,,Too easy!\n'
const GUESSED = /taken from column/

const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.trimEnd().split('\n').map(change).join('\n')
const swapped = (text: string) => eachLine(text, (line) => line.replace(/^([^,]*),(.*)$/, '$2,$1'))

test.each([
  'LOCATION,ROLE 1,ROLE 2,ROLE 3',
  'locations,role1,role2,role3',
  'Location Name,Role #1,Role #2,Role #3',
  'location_name,role_1,role_2,role_3',
  'Name,Role,Role,Role',
  'Place:,Role A,Role B,Role C',
  'Location (required),Role 1 (optional),Role 2 (optional),Role 3 (optional)',
  'Ort,Rolle 1,Rolle 2,Rolle 3',
  'Lieu,Rôle 1,Rôle 2,Rôle 3',
  'Ubicación,Rol 1,Rol 2,Rol 3',
  'Локация,Роль 1,Роль 2,Роль 3',
  '場所,役割1,役割2,役割3',
])('the header %s is understood with no warning', (header) => {
  check(header, `${header}\n${ROWS}`, SEASIDE)
})

test.each<Sample>([
  ['semicolons', WIDE.replaceAll(',', ';'), SEASIDE],
  ['tabs', WIDE.replaceAll(',', '\t'), SEASIDE],
  ['old Mac line ends', WIDE.replaceAll('\n', '\r'), SEASIDE],
  ['a quoted sep line', `"sep=;"\r\n${WIDE.replaceAll(',', ';')}`, SEASIDE],
  ['trailing commas', eachLine(WIDE, (line) => `${line},,,`), SEASIDE],
  ['an empty first column', eachLine(WIDE, (line) => `,${line}`), SEASIDE],
  ['spaces round quoted cells', `Location, Roles\n${LISTS.replaceAll(',"', ' , "')}`, SEASIDE],
  [
    'a Markdown table',
    `| Location | Roles |\n|:--|---|\n| Café | Barista, Poet |`,
    ['Café=Barista|Poet'],
  ],
  ['roles before the location', swapped(`Location,Roles\n${LISTS}`), SEASIDE],
  [
    'numbered roles out of order',
    'Role 2,Location,Role 1\nPoet,Café,Barista',
    ['Café=Barista|Poet'],
  ],
  ['role lists with semicolons', 'Location,Roles\nCafé,Barista; Poet', ['Café=Barista|Poet']],
  [
    'role lists on lines of a cell',
    'Location,Roles\nCafé,"- Barista\r\n- Poet"',
    ['Café=Barista|Poet'],
  ],
  ['a comma in a role of its own column', 'Location,Role 1\nInn,"Cook, head"', ['Inn=Cook, head']],
  [
    'a comma in brackets',
    'Location,Roles\nInn,"Cook (old, tired), Maid"',
    ['Inn=Cook (old, tired)|Maid'],
  ],
  [
    'quotes in a cell',
    'Location,Role 1,Role 2\nInn,"Big" Bob,"A ""spy"""',
    ['Inn="Big" Bob|A "spy"'],
  ],
  ['a role in each row', `Location,Role\n${LONG}`, SEASIDE],
  ['a role in each row, before its location', swapped(`Location,Roles\n${LONG}`), SEASIDE],
  [
    'roles in the rows under their location',
    'Location,Role\nCafé,\n,Barista\n,Poet',
    ['Café=Barista|Poet'],
  ],
  [
    'an icon on the first of its rows',
    'Emoji,Place,Job\n☕,Café,Barista\n,,Poet',
    ['[☕]Café=Barista|Poet'],
  ],
  ['an icon column with no heading', ',Location,Role 1\n☕,Café,Poet', ['[☕]Café=Poet']],
  ['one headed column', 'Locations\nLighthouse\nCafé\nFerry', NAMES],
  ['one column with trailing commas', 'Location,\nLighthouse,\nCafé,\nFerry,', NAMES],
  ['role columns left empty', 'Location,Role 1\nLighthouse,\nCafé\nFerry,', NAMES],
  [
    'lines of text in one column',
    '"Café: Barista, Poet"\n"Inn: Cook, Maid"',
    ['Café=Barista|Poet', 'Inn=Cook|Maid'],
  ],
  ['names that are numbers', 'Location,Role 1\n1984,7\n2001,9', ['1984=7', '2001=9']],
  [
    'names that look like headings',
    'Location,Role 1\nSite,Job\nPlace,Role',
    ['Site=Job', 'Place=Role'],
  ],
  ['escaped formulas', "Location,Role 1,Role 2\n'=Lab,'@home,'Tis I", ["=Lab=@home|'Tis I"]],
])('a table with %s is read with no warning', check)

test.each<Sample>([
  ['no header', ROWS, SEASIDE, GUESSED],
  ['no header, and spaces after commas', ROWS.replaceAll(',', ', '), SEASIDE, GUESSED],
  ['no header, and role lists', LISTS, SEASIDE, GUESSED],
  [
    'no header, and role lists between tabs',
    LISTS.replaceAll(',"', '\t').replaceAll('"', ''),
    SEASIDE,
    GUESSED,
  ],
  [
    'no header, and role lists after semicolons',
    LISTS.replaceAll(',"', ';').replaceAll('"', ''),
    SEASIDE,
    GUESSED,
  ],
  ['no header, and lists before the location', swapped(LISTS), SEASIDE, /column B/],
  ['no header, and a role in each row', LONG, SEASIDE, GUESSED],
  ['no header, and each role before its location', swapped(LONG), SEASIDE, /column B/],
  [
    'no header, and row numbers',
    eachLine(ROWS, (line, at) => `${at + 1},${line}`),
    SEASIDE,
    /Column A .*left out/,
  ],
  ['no header, and bullets', eachLine(ROWS, (line) => `- ${line}`), SEASIDE, GUESSED],
  [
    'no header, and icons',
    '☕,Café,Poet\n⛴️,Ferry,Cook',
    ['[☕]Café=Poet', '[⛴️]Ferry=Cook'],
    GUESSED,
  ],
  ['no header, and notes', NOTED, SEASIDE, /Column E .*left out/],
  [
    'no header, and notes after lists',
    eachLine(LISTS, (line) => `${line},Fun`),
    SEASIDE,
    /Column C .*left out/,
  ],
  ['no header, and a title', `Summer,,\n,,\n${ROWS}`, SEASIDE, /Summer.* name/],
  [
    'no header, and a colon in a name',
    `${ROWS}Mars: Base,Pilot`,
    [...SEASIDE, 'Mars: Base=Pilot'],
    GUESSED,
  ],
  [
    'no header, and numbered roles',
    'A,Role 1,Role 2\nB,Role 1,Role 2',
    ['A=Role 1|Role 2', 'B=Role 1|Role 2'],
    GUESSED,
  ],
  [
    'no header, and two guards',
    `Bank,Guard 1,Guard 2\n${ROWS}`,
    ['Bank=Guard 1|Guard 2', ...SEASIDE],
    GUESSED,
  ],
  [
    'no header, and words that could be one',
    `Set,Actor\nScene,Character`,
    ['Set=Actor', 'Scene=Character'],
    GUESSED,
  ],
  [
    'a header in an unlisted language',
    `Mahali,Jukumu 1,Jukumu 2,Jukumu 3\n${ROWS}`,
    SEASIDE,
    /Row 1: .*header/,
  ],
  ['a header that names only the roles', `Where we are,Roles\n${LISTS}`, SEASIDE, GUESSED],
  [
    'no header, and roles that could be headings',
    'Pub,Local,Author\nManor,Count,Local',
    ['Pub=Local|Author', 'Manor=Count|Local'],
    GUESSED,
  ],
  [
    'no header, and a long role',
    'Inn,Cook\nPalace,King,Head of the Secret Service',
    ['Inn=Cook', 'Palace=King|Head of the Secret Service'],
    GUESSED,
  ],
  [
    'no header, and a one-word note',
    ROWS.replace('Poet', 'Poet,,checked'),
    SEASIDE,
    /Column E .*left out/,
  ],
  ['a header of plain numbers', `Location,1,2,3\n${ROWS}`, SEASIDE, /read so/],
  ['one heading over several columns', `Location,Roles\n${ROWS}`, SEASIDE, /Column C and column D/],
  ['a row longer than its header', `Location,Role 1,Role 2\n${ROWS}`, SEASIDE, /Column D/],
  [
    'numbered rows',
    eachLine(WIDE, (line, at) => `${at || '#'},${line}`),
    SEASIDE,
    /Column A .*left out/,
  ],
  [
    'numbered rows with no heading',
    eachLine(WIDE, (line, at) => `${at || ''},${line}`),
    SEASIDE,
    /Column A/,
  ],
  ['notes', `Location,Role 1,Role 2,Role 3,Notes\n${NOTED}`, SEASIDE, /“Notes”.*left out/],
  [
    'notes with no heading',
    `Location,Role 1,Role 2,Role 3,\n${NOTED}`,
    SEASIDE,
    /Column E .*left out/,
  ],
  [
    'a short note with no heading',
    `Location,Role 1,Role 2,Role 3,\n${ROWS.replace('Poet', 'Poet,,Easy')}`,
    SEASIDE,
    /Column E .*left out/,
  ],
  [
    'an unknown column',
    'Location,Suggested by,Role 1\nCafé,Ann,Poet',
    ['Café=Poet'],
    /Suggested by/,
  ],
  ['notes on roles', 'Location,Role,Role notes\nCafé,Poet,Broke', ['Café=Poet'], /Role notes/],
  [
    'a count of roles',
    'Location,Number of roles,Roles\nCafé,1,Poet',
    ['Café=Poet'],
    /Number of roles/,
  ],
  ['both a name and a location', 'Name,Location,Role\nAnn,Café,Poet', ['Café=Poet'], /“Name”/],
  [
    'a title that has commas',
    `Sun, sea, sand\n${WIDE.replaceAll(',', ';')}`,
    SEASIDE,
    /Sun, sea, sand/,
  ],
  ['a title that is a heading', `Locations,,,\n${WIDE}`, SEASIDE, /Row 1/],
  ['a title of two headings', `Location,Roles,,\n${WIDE}`, SEASIDE, /Row 1/],
  ['a comment', `${WIDE}# more to come`, SEASIDE, /Row 5: The comment/],
  ['a footer', `${WIDE}\nMade in May,,,`, [...SEASIDE, 'Made in May'], /Row 6: .*no roles/],
  ['its header twice', `${WIDE}Location,Role 1,Role 2,Role 3`, SEASIDE, /Row 5: .*header/],
  [
    'headings down the side',
    'Location,Café,Inn\nRole 1,Poet,Cook\nRole 2,Barista,',
    ['Café=Poet|Barista', 'Inn=Cook'],
    /each column/,
  ],
  [
    'a comma in one role of a row',
    'Location,Role\nInn,"Cook, head"\n,Maid',
    ['Inn=Cook, head|Maid'],
    /one role/,
  ],
  ['a word for an icon', 'Location,Icon\nCafé,cup.png', ['Café'], /Row 2: .*emoji/],
  [
    'a location twice',
    'Location,Roles\nInn,"Cook, Maid"\nINN,"cook, Guest"',
    ['Inn=Cook|Maid|Guest'],
    /Row 3: .*merged/,
  ],
])('a table with %s is read with a warning', check)

test.each([
  ['roles in a row with no location', `${WIDE},Cook,Maid`, /Row 5: .*no location/],
  [
    'a list of roles with no location',
    `Location,Roles\n${LISTS},"Cook, Maid"`,
    /Row 5: .*no location/,
  ],
  ['a quote that never closes', `${WIDE}"Inn,Cook\nBank,Teller`, /Row 5: .*quotation mark/],
  ['only role columns', 'Role 1,Role 2\nCook,Maid', /No column holds locations/],
])('a table with %s is refused', (_, file, message) => {
  expect(refusal(file)).toMatch(message)
})

test('a pack is named by its Pack column, then its title, then its file', () => {
  expect(read('Title\nLocation,Pack\nInn,Coast', 'a.csv').pack.name).toBe('Coast')
  expect(read(`Summer\n${WIDE}`, 'a.csv').pack.name).toBe('Summer')
  expect(read(`Exported: May\n${WIDE}`, 'Our trip.csv').pack.name).toBe('Our trip')
  expect(read(WIDE).pack.name).toBe('')
})
