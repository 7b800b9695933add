import { normalised } from '../../../../engine/text'
import { tidy } from '../../../kit/files/tidy'

/** `name` is the location only in a table that has no `location` heading. */
export type Heading =
  'location' | 'name' | 'role' | 'roles' | 'numbered' | 'icon' | 'pack' | 'other'

const MAX_HEADING_CHARACTERS = 80

const WORDS: Readonly<Record<Exclude<Heading, 'numbered'>, string>> = {
  location: `location locations place places ort orte standort schauplatz lieu lieux endroit lugar
    lugares ubicación ubicaciones localización local locais localização luogo luoghi locatie locaties
    plaats plats platser sted steder paikka sijainti miejsce lokacja lokalizacja místo lokace helyszín
    mekan lokasi локация локации место локація місце τοποθεσία 場所 地点 地點 장소 สถานที่ מיקום المكان`,
  name: `name names title venue venues setting scene site spot where loc nom nombre nome naam namn navn
    nimi nazwa název название назва 名前 名称 이름`,
  role: `role job occupation character profession person rolle beruf rol papel personaje personnage
    métier função ruolo roll rooli rola szerep peran роль ρόλος 역할 บทบาท`,
  roles: `roles jobs occupations characters professions people cast who rollen berufe papeles personajes
    personnages métiers papéis funções ruoli roller roolit szerepek роли ролі ρόλοι 役割 役職 角色`,
  icon: `icon icons emoji emojis emoticon symbol icône icono ícone icona ikon ikona иконка значок эмодзи
    アイコン 絵文字 图标`,
  pack: 'pack deck',
  other: `# № id no nr num number index note notes comment comments remark remarks description details
    category type tags theme difficulty rating author source date status count total image picture
    url link notiz notizen bemerkung kommentar beschreibung remarque remarques commentaire nota notas
    comentarios opmerking opmerkingen заметки примечание`,
}

const HEADINGS = new Map(
  Object.entries(WORDS).flatMap(([heading, words]) =>
    // The keys of WORDS are headings, which Object.entries forgets.
    words.split(/\s+/).map((word) => [plain(word), heading as Heading] as const),
  ),
)

/** Words that leave a heading's meaning as it is: "Location name", "List of possible roles". */
const FILLER =
  /^(?:names?|title|of|the|list|possible|available|player|spyfall|our|my|all|extra|other)$/
const ORDINAL = /^(?:\d+|[a-t]|one|two|three|four|five|six|seven|eight|first|second|third)$/

/** What a cell would say of its column, if it were a heading. */
export function headingOf(cell: string): Heading | undefined {
  if (cell.length > MAX_HEADING_CHARACTERS) return undefined
  const spaced = cell.replace(/\(s\)/gi, 's').replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, '$1 $2')
  const text = plain(spaced.replace(/\([^)]*\)|\[\D*\]/g, ' '))
  const all: string[] = text.match(/[\p{L}\p{M}]+|\d+/gu) ?? [text]
  const meant = all.filter((word) => !FILLER.test(word))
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

export function isRoleHeading(heading: Heading | undefined): boolean {
  return heading === 'role' || heading === 'roles' || heading === 'numbered'
}

/** In lower case, with no accents and no full-width letters. */
function plain(text: string): string {
  return normalised(tidy(text), 'NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
}
