import { expect, test } from 'vitest'
import { fromText, toText } from '../../../../src/games/spyfall/packs/asText'
import { writeCsv, writeJson } from '../../../../src/games/spyfall/packs/write'
import { check, NAMES, read, SEASIDE, type Sample } from './reading'

const ARABIC_COMMA = '\u060c'
const SIGNS = ['，', '、', '；', ARABIC_COMMA, '\u061b']
const ROWS = [
  ['Lighthouse', 'Keeper', 'Tourist', 'Painter'],
  ['Café', 'Barista', 'Poet'],
  ['Ferry', 'Captain', 'Cook'],
]

const table = (header: string[], sign = ',') =>
  [header, ...ROWS].map((cells) => cells.join(sign)).join('\n')
const lines = (colon: string, sign: string) =>
  ROWS.map(([name, ...roles]) => name + colon + roles.join(sign)).join('\n')

test.each([
  ['Lugar', 'Nombre', 'Nombre del lugar', 'Rol', 'Roles', 'Icono'],
  ['Local', 'Nome', 'Nome do local', 'Papel', 'Papéis', 'Ícone'],
  ['Lieu', 'Nom', 'Nom du lieu', 'Rôle', 'Rôles', 'Icône'],
  ['Ort', 'Name', 'Name des Ortes', 'Rolle', 'Rollen', 'Symbol'],
  ['Miejsce', 'Nazwa', 'Nazwa lokacji', 'Rola', 'Postacie', 'Ikona'],
  ['Место', 'Название', 'Название локации', 'Роль', 'Роли', 'Значок'],
  ['地点', '名称', '地点名称', '角色', '身份', '图标'],
  ['場所', '名前', '場所名', '役割', '役職', 'アイコン'],
  ['المكان', 'الاسم', 'اسم الموقع', 'الدور', 'الأدوار', 'الأيقونة'],
])(
  '%s and its language’s other headings are understood',
  (place, name, both, role, roles, icon) => {
    for (const location of [place, name, both]) {
      check(location, table([location, `${role} 1`, `${role} 2`, `${role} 3`]), SEASIDE)
      check(location, `${icon};${roles};${location}\n☕;Barista, Poet;Café`, [
        '[☕]Café=Barista|Poet',
      ])
    }
    for (const location of [place, name]) {
      check(location, `${location}：${roles}\n${lines(': ', ', ')}`, SEASIDE)
      check(location, [location, ...NAMES].join('\n'), NAMES)
    }
  },
)

test.each(SIGNS)('%s parts roles, cells and names', (sign) => {
  check(sign, lines('：', sign), SEASIDE)
  check(sign, `${lines('：', sign).replaceAll('\n', `${sign}\n`)}${sign}`, SEASIDE)
  check(sign, `Location,Roles\n${lines(',', sign)}`, SEASIDE)
  check(sign, table(['Location', 'Role 1', 'Role 2', 'Role 3'], sign), SEASIDE)
  check(sign, lines(sign, sign), SEASIDE, /taken from column A/)
  check(sign, NAMES.join(sign), NAMES, /one line/)
  check(sign, `Inn："Cook${sign}head"${sign}Maid`, [`Inn=Cook${sign}head|Maid`])
})

test.each<Sample>([
  ['Polish “Role”', 'Miejsce;Role\nCafé;Barista, Poet', ['Café=Barista|Poet'], /were split/],
  ['Arabic digits', 'المكان,الدور ١\nInn,"Cook, head"', ['Inn=Cook, head']],
  [
    'a count of roles in French',
    'Lieu,Nombre de rôles,Rôles\nCafé,1,Poet',
    ['Café=Poet'],
    /Column B .*left out/,
  ],
  ['a labelled title', `标题：夏天\n${lines('：', '、')}`, SEASIDE, /“夏天”.* name/],
  ['a full-width time of day', '9：15の電車：車掌', ['9：15の電車=車掌']],
  [
    'an aside in full-width brackets',
    '旅馆：厨师（年老，疲惫）、女仆',
    ['旅馆=厨师（年老，疲惫）|女仆'],
  ],
  ['roles in full-width brackets', '旅馆（厨师、女仆）', ['旅馆=厨师|女仆'], /brackets/],
  [
    'a full-width comma in one name',
    '巴黎，法国\n银行\n学校',
    ['巴黎，法国', '银行', '学校'],
    /one name/,
  ],
])('a file with %s is read', check)

test('a pack whose names are such headings and signs comes back the same', () => {
  const locations = [
    { name: '地点', roles: ['角色', '厨师（', '女仆）'] },
    { name: 'المكان', roles: [`طباخ${ARABIC_COMMA} رئيس`, 'الدور'] },
    { name: 'Lugar；Rol 1', roles: SIGNS.map((sign) => `a${sign}b`) },
  ]
  const pack = { name: '标题：夏天', locations }
  for (const write of [writeJson, writeCsv])
    expect(read(write(pack))).toEqual({ pack, warnings: [] })
  expect(fromText(toText(locations))).toEqual({ ok: true, locations, warnings: [] })
})

test.each(['Espía', 'Espião', 'Espion', 'Spion', 'Szpieg', 'Шпион', '间谍', 'スパイ', 'جاسوس'])(
  'a role called %s is left out, as Spy is',
  (spy) => check(spy, `Inn: Cook, ${spy}, Maid`, ['Inn=Cook|Maid'], /Spy/),
)
