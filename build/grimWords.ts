/** Words that start so are no fun to race through at a family table. */
const GRIM_STEMS = `
  abuse accident attack bomb buri bury cancer corrupt crash crazy crime crisis dead death destroy
  disaster disease drug execut fatal grave harm hate hating horribl hospital hurt illegal inferior
  kill murder naughty pain poison prison punish rape sex shoot slave stupid suffer suicid terror
  threat victim violen weapon`

/** Whole words: grim ones that start harmless words, and oddities that nobody would call common. */
const UNWANTED_WORDS = `
  army die died dies dying gun guns hang hanged hanging hangs hung ill shot war wars
  char datum doe flied inputted inputting grosses hes lain leach mod numbest putt putted putting putts`

const stems = GRIM_STEMS.trim().split(/\s+/)
const unwanted = new Set(UNWANTED_WORDS.trim().split(/\s+/))

export function isGrim(word: string): boolean {
  return unwanted.has(word) || stems.some((stem) => word.startsWith(stem))
}
