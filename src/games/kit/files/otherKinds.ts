import { FileRefusal, type Note } from './report'

/** Text that would give nonsense if it were read line by line. */
const OTHER_KINDS: readonly [note: Note, sign: RegExp][] = [
  [{ code: 'file-is-markup' }, /^<(?:\?xml|!doctype|html|table|meta)\b/i],
  [
    { code: 'file-is-yaml' },
    /^[a-z][\w-]*: *\n+ +(?:- )?[a-z][\w-]*:(?: |$)|\n *(?:locations|roles):(?: *$| \[)|^- name: /m,
  ],
  [
    { code: 'file-is-translations' },
    /^(?:msgid "|"[^"\n]+" = "|[a-z]\w*(?:\.\w+)+ ?=|[a-z]\w* = ["[])/m,
  ],
  [
    { code: 'file-is-program' },
    /^(?:export (?:default|const) |(?:const|var|let) \w+ = |module\.exports)/m,
  ],
]

export function refuseOtherKinds(sample: string): void {
  const [note] = OTHER_KINDS.find(([, sign]) => sign.test(sample)) ?? []
  if (note) throw new FileRefusal(note)
}
