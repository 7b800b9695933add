import { readMarker } from '../../../kit/files/marker'
import { excerpt, type Place, type Warnings } from '../../../kit/files/report'
import type { Entry } from './draft'

const HEADING_DEPTH = -10
const MARKER_DEPTHS = { none: 0, number: 1, bullet: 2 }
const INDENT_DEPTH = 3
const MAX_INDENTS = 8

export interface Item extends Omit<Entry, 'roles'> {
  roles: readonly string[]
  readonly depth: number
  /** It ends in a colon or is a heading, so something belongs under it. */
  readonly open: boolean
}

interface Branch {
  readonly item: Item
  readonly children: Branch[]
}

/** Headings hold plain lines, which hold numbered ones, which hold bullets. Indents go deeper. */
export function depthOf(line: string): number {
  const text = line.trimStart()
  const { kind, level } = readMarker(text)
  if (level > 0) return HEADING_DEPTH + level
  const indent = line.slice(0, line.length - text.length).replaceAll('\t', '    ').length
  return Math.min(Math.floor(indent / 2), MAX_INDENTS) * INDENT_DEPTH + MARKER_DEPTHS[kind]
}

/** Gives each location the roles listed under it, and sets aside the headings over locations. */
export function foldOutline(
  items: readonly Item[],
  warnings: Warnings,
): { entries: Entry[]; title: { where: Place; text: string }[] } {
  const roots = buildTree(items)
  const [first] = roots
  const titled = roots.length === 1 && first !== undefined && first.children.length > 0
  const top = titled ? first.children : roots
  const several = top.filter(({ children }) => children.length > 0).length > 1

  const onlyHeadings = top.every(({ item }) => item.depth < 0)

  function fold({ item, children }: Branch): Entry[] {
    const heading = item.depth < 0
    const isComment = heading && !several && item.roles.length === 0 && !onlyHeadings
    if (children.length === 0 && !isComment) return [item]
    const leaves = children.every((child) => child.children.length + child.item.roles.length === 0)
    if (leaves && !isComment && (several || item.open || isIndented(item, children))) {
      warnings.add({ code: 'spyfall-read-under' }, item.where)
      const roles = children.map(({ item: role }) => [role.icon, role.name].join(' '))
      return [{ ...item, roles }]
    }
    const isSection = heading || (!leaves && (item.open || several))
    if (isSection)
      warnings.add({ code: 'spyfall-read-heading', text: excerpt(item.name) }, item.where)
    return [...(isSection ? [] : [item]), ...children.flatMap(fold)]
  }

  const title = titled ? [{ where: first.item.where, text: first.item.name }] : []
  return { entries: top.flatMap(fold), title }
}

/** A line that has its own roles gets no children, so a list with uneven indents stays flat. */
function buildTree(items: readonly Item[]): Branch[] {
  const roots: Branch[] = []
  const path: Branch[] = []
  for (const item of items) {
    while ((path.at(-1)?.item.depth ?? -Infinity) >= item.depth) path.pop()
    const branch = { item, children: [] }
    ;(path.at(-1)?.children ?? roots).push(branch)
    if (item.roles.length === 0) path.push(branch)
  }
  return roots
}

function isIndented(item: Item, children: readonly Branch[]): boolean {
  return (
    children.length > 1 && children.every((child) => child.item.depth >= item.depth + INDENT_DEPTH)
  )
}
