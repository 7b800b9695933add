import { normalised } from '../../../../engine/text'
import { tidy } from '../../../kit/files/tidy'

/** `name` is the location only in a table that has no `location` heading. */
export type Heading =
  'location' | 'name' | 'role' | 'roles' | 'numbered' | 'icon' | 'pack' | 'other'

const MAX_HEADING_CHARACTERS = 80

/** What "name" is in each of the app's languages. Alone, it heads the locations. */
const NAME_WORDS = `name names nombre nombres nome nomes nom noms namen nazwa nazwy название названия
  名称 名字 名前 اسم أسماء`

const WORDS: Readonly<Record<Exclude<Heading, 'numbered'>, string>> = {
  location: `location locations place places ort orte standort schauplatz lieu lieux endroit lugar
    lugares ubicación ubicaciones localización local locais localização luogo luoghi locatie locaties
    plaats plats platser sted steder paikka sijainti miejsce lokacja lokalizacja místo lokace helyszín
    mekan lokasi локация локации место локація місце τοποθεσία 場所 地点 地點 장소 สถานที่ מיקום
    localizações localizaciones endroits emplacement ortes ortsname standorte schauplätze miejsca
    lokacje lokacji lokalizacje lokalizacji места 位置 场所 地点名 地点名称 場所名 場所の名前 ロケーション
    مكان أماكن موقع مواقع`,
  name: `${NAME_WORDS} title venue venues setting scene site spot where loc naam namn navn nimi název
    назва 이름`,
  role: `role job occupation character profession person rolle beruf rol papel personaje personnage
    métier função ruolo roll rooli rola szerep peran роль ρόλος 역할 บทบาท
    personagem postać персонаж دور شخصية`,
  roles: `roles jobs occupations characters professions people cast who rollen berufe papeles personajes
    personnages métiers papéis funções ruoli roller roolit szerepek роли ролі ρόλοι 役割 役職 角色
    personagens postacie персонажи 身份 职业 職業 役 أدوار شخصيات`,
  icon: `icon icons emoji emojis emoticon symbol icône icono ícone icona ikon ikona иконка значок эмодзи
    アイコン 絵文字 图标 iconos ícones icônes symbole ikony иконки 表情 أيقونة رمز إيموجي`,
  pack: 'pack deck paquete pacote paquet paket pakiet zestaw набор 地点包 パック حزمة',
  other: `# № id no nr num number index note notes comment comments remark remarks description details
    category type tags theme difficulty rating author source date status count total image picture
    url link notiz notizen bemerkung kommentar beschreibung remarque remarques commentaire nota notas
    comentarios opmerking opmerkingen заметки примечание descripción descrição observações
    uwagi notatki opis описание комментарий 备注 说明 序号 メモ 備考 説明 番号 ملاحظات وصف رقم`,
}

const HEADINGS = new Map(
  Object.entries(WORDS).flatMap(([heading, words]) =>
    // The keys of WORDS are headings, which Object.entries forgets.
    words.split(/\s+/).map((word) => [plain(word), heading as Heading] as const),
  ),
)

/** Words that leave a heading's meaning as it is: "Location name", "List of possible roles". */
const FILLER = /^(?:title|of|the|list|possible|available|player|spyfall|our|my|all|extra|other)$/
/** The same in other languages, in which "Nombre del lugar" is the place and not some other name. */
const LINK_WORD = / (?:de la|de los|del|des?|du|d[oa]s?|der) /g
const NAMES = new Set(NAME_WORDS.split(/\s+/).map(plain))
const ORDINAL = /^(?:\d+|[a-t]|one|two|three|four|five|six|seven|eight|first|second|third)$/

/** What a cell would say of its column, if it were a heading. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > MAX_HEADING_CHARACTERS) return undefined
  const spaced = cell.replace(/\(s\)/gi, 's').replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2')
  const text = plain(spaced.replace(/\([^)]*\)|\[\D*\]/g, ' '))
  // In French it counts them.
  if (text === 'nombre de roles') return 'other'
  const all: string[] = text.replace(LINK_WORD, ' ').match(/[\p{L}\p{M}]+|\d+/gu) ?? [text]
  const meant = all.filter((word) => !FILLER.test(word) && !NAMES.has(word))
  const words = meant.length > 0 ? meant : all.slice(-1)
  const [first = '', second, ...more] = words
  if (second === undefined) return HEADINGS.get(first) ?? HEADINGS.get(plain(cell))
  if (more.length > 1) return undefined

  const kinds = words.map((word) => HEADINGS.get(word))
  const hasRole = kinds.includes('role') || kinds.includes('roles')
  if (hasRole && words.some((word) => ORDINAL.test(word))) return 'numbered'
  if (kinds.includes(undefined)) return undefined
  if (kinds.includes('other')) return 'other'
  return kinds.includes('icon') ? 'icon' : kinds[0]
}

/** "Name" or "Location name", and no other word that can head the locations. */
export function isNameHeading(cell: string): boolean {
  return cell.length <= MAX_HEADING_CHARACTERS && NAMES.has(plain(cell).replace(/^location /, ''))
}

export function isRoleHeading(heading: Heading | undefined): boolean {
  return heading === 'role' || heading === 'roles' || heading === 'numbered'
}

/** In lower case, with Latin digits, and no accents, full-width letters or Arabic article. */
function plain(text: string): string {
  return normalised(tidy(text), 'NFKD')
    .replace(/[\u0300-\u036f]|[\u064b-\u065f]|\u0640/g, '')
    .replace(/(^| )\u0627\u0644/g, '$1')
    .replace(/[\u0660-\u0669]/g, (digit) => String(digit.charCodeAt(0) - 0x660))
    .toLowerCase()
}
