import { FileRefusal } from './report'

/** Text that would give nonsense if it were read line by line. */
const OTHER_KINDS: readonly [kind: string, sign: RegExp][] = [
  ['a web page or an XML file', /^<(?:\?xml|!doctype|html|table|meta)\b/i],
  [
    'YAML',
    /^[a-z][\w-]*: *\n+ +(?:- )?[a-z][\w-]*:(?: |$)|\n *(?:locations|roles):(?: *$| \[)|^- name: /m,
  ],
  [
    'an app’s translations or settings',
    /^(?:msgid "|"[^"\n]+" = "|[a-z]\w*(?:\.\w+)+ ?=|[a-z]\w* = ["[])/m,
  ],
  ['a program', /^(?:export (?:default|const) |(?:const|var|let) \w+ = |module\.exports)/m],
]

export function refuseOtherKinds(sample: string): void {
  const [kind] = OTHER_KINDS.find(([, sign]) => sign.test(sample)) ?? []
  if (kind)
    throw new FileRefusal(`This is ${kind}, which Parlour does not read. Use CSV or a plain list.`)
}
