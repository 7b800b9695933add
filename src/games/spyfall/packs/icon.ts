import { isTooLong } from '../../kit/files/limits'
import { MAX_ICON_CHARACTERS } from './pack'

/** ©, ® and ™ are pictographs too, but belong to a name unless they ask to be drawn as emoji. */
const PICTURE = String.raw`(?![©®™](?!\ufe0f))\p{Extended_Pictographic}[\ufe0e\ufe0f]?\p{Emoji_Modifier}?`
const TAGS = String.raw`[\u{e0020}-\u{e007f}]*`
const FLAG = String.raw`\p{Regional_Indicator}{2}`
const KEYCAP = String.raw`[0-9#*]\ufe0f?\u20e3`
const LEADING_EMOJI = new RegExp(
  String.raw`^(?:${FLAG}|${KEYCAP}|${PICTURE}${TAGS}(?:\u200d${PICTURE})*)`,
  'u',
)

export function leadingIcon(text: string): string | undefined {
  const icon = LEADING_EMOJI.exec(text)?.[0]
  return icon === undefined || isTooLong(icon, MAX_ICON_CHARACTERS) ? undefined : icon
}

export function isIcon(text: string): boolean {
  return leadingIcon(text) === text
}

/** An emoji before a name is its icon. An emoji alone is the name. */
export function splitIcon(text: string): { name: string; icon?: string } {
  const icon = leadingIcon(text)
  const name = icon === undefined ? '' : text.slice(icon.length).trim()
  return name === '' ? { name: text } : { name, icon }
}
