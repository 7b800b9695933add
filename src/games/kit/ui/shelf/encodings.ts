interface Encoding {
  /** As `TextDecoder` knows it. */
  readonly value: string
  readonly label: string
  /** The languages in which Windows saves text this way. A script follows where it matters. */
  readonly languages?: string
}

const WESTERN = 'windows-1252'

export const ENCODINGS: readonly Encoding[] = [
  { value: 'windows-1256', label: 'Arabic (Windows-1256)', languages: 'ar fa ur' },
  { value: 'windows-1257', label: 'Baltic (Windows-1257)', languages: 'et lt lv' },
  { value: 'iso-8859-2', label: 'Central European (ISO 8859-2)' },
  {
    value: 'windows-1250',
    label: 'Central European (Windows-1250)',
    languages: 'bs cs hr hu pl ro sk sl sq sr-Latn',
  },
  { value: 'gb18030', label: 'Chinese, simplified (GB 18030)', languages: 'zh-Hans' },
  { value: 'big5', label: 'Chinese, traditional (Big5)', languages: 'zh-Hant' },
  { value: 'ibm866', label: 'Cyrillic (DOS 866)' },
  { value: 'koi8-r', label: 'Cyrillic (KOI8-R)' },
  { value: 'x-mac-cyrillic', label: 'Cyrillic (Mac)' },
  {
    value: 'windows-1251',
    label: 'Cyrillic (Windows-1251)',
    languages: 'be bg kk ky mk mn ru sr-Cyrl tg tt uk',
  },
  { value: 'windows-1253', label: 'Greek (Windows-1253)', languages: 'el' },
  { value: 'windows-1255', label: 'Hebrew (Windows-1255)', languages: 'he' },
  { value: 'euc-jp', label: 'Japanese (EUC-JP)' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)', languages: 'ja' },
  { value: 'euc-kr', label: 'Korean (EUC-KR)', languages: 'ko' },
  { value: 'windows-874', label: 'Thai (Windows-874)', languages: 'th' },
  { value: 'windows-1254', label: 'Turkish (Windows-1254)', languages: 'az tr uz' },
  { value: 'utf-16be', label: 'Unicode (UTF-16 BE)' },
  { value: 'utf-16le', label: 'Unicode (UTF-16 LE)' },
  { value: 'windows-1258', label: 'Vietnamese (Windows-1258)', languages: 'vi' },
  { value: 'iso-8859-15', label: 'Western (ISO 8859-15)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: WESTERN, label: 'Western (Windows-1252)' },
]

/** Where the list starts for a language tag such as `pl-PL`. */
export function usualEncoding(tag: string): string {
  try {
    const { language, script } = new Intl.Locale(tag).maximize()
    const matches = (one: string): boolean => one === language || one === `${language}-${script}`
    return ENCODINGS.find(({ languages }) => languages?.split(' ').some(matches))?.value ?? WESTERN
  } catch {
    // Some Linux systems give a tag that is not valid, such as `en-US@posix`.
    return WESTERN
  }
}
