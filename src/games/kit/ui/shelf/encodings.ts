import { t } from '../../../../language/t'
import { compareText } from '../../../../ui/format'

interface Encoding {
  /** As `TextDecoder` knows it. */
  readonly value: string
  /** The languages in which Windows saves text this way. A script follows where it matters. */
  readonly languages?: string
}

const WESTERN = 'windows-1252'

export const ENCODINGS: readonly Encoding[] = [
  { value: 'windows-1256', languages: 'ar fa ur' },
  { value: 'windows-1257', languages: 'et lt lv' },
  { value: 'iso-8859-2' },
  { value: 'windows-1250', languages: 'bs cs hr hu pl ro sk sl sq sr-Latn' },
  { value: 'gb18030', languages: 'zh-Hans' },
  { value: 'big5', languages: 'zh-Hant' },
  { value: 'ibm866' },
  { value: 'koi8-r' },
  { value: 'x-mac-cyrillic' },
  { value: 'windows-1251', languages: 'be bg kk ky mk mn ru sr-Cyrl tg tt uk' },
  { value: 'windows-1253', languages: 'el' },
  { value: 'windows-1255', languages: 'he' },
  { value: 'euc-jp' },
  { value: 'shift_jis', languages: 'ja' },
  { value: 'euc-kr', languages: 'ko' },
  { value: 'windows-874', languages: 'th' },
  { value: 'windows-1254', languages: 'az tr uz' },
  { value: 'utf-16be' },
  { value: 'utf-16le' },
  { value: 'windows-1258', languages: 'vi' },
  { value: 'iso-8859-15' },
  { value: 'macintosh' },
  { value: WESTERN },
]

export function encodingOptions(): { value: string; label: string }[] {
  return ENCODINGS.map(({ value }) => ({
    value,
    label: t('file-encoding', { encoding: value }),
  })).sort((one, other) => compareText(one.label, other.label))
}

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
