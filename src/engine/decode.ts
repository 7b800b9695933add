const BYTE_ORDER_MARKS = [
  { encoding: 'utf-8', mark: [0xef, 0xbb, 0xbf] },
  { encoding: 'utf-16le', mark: [0xff, 0xfe] },
  { encoding: 'utf-16be', mark: [0xfe, 0xff] },
]

export interface Decoded {
  /** Null if the bytes are not valid in the encoding. */
  readonly text: string | null
  /** The encoding that was used, named as a message would name it: "UTF-8", "windows-1250". */
  readonly encoding: string
  /** A byte order mark decided the encoding, so naming another would change nothing. */
  readonly hasMark: boolean
}

/**
 * Reads a file's bytes in the encoding of its byte order mark, or else in the one named. Nothing is
 * guessed, because the wrong encoding often gives valid text. Throws if the name is unknown.
 */
export function decodeText(bytes: Uint8Array, named: string = 'utf-8'): Decoded {
  const marked = BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte))
  const decoder = new TextDecoder(marked?.encoding ?? named, { fatal: true })
  const encoding = decoder.encoding.replace(/^utf.*/, (name) => name.toUpperCase())
  const hasMark = marked !== undefined
  try {
    // Some versions of Node read windows-1252 as Latin-1, unless it is streamed.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding, hasMark }
  } catch {
    return { text: null, encoding, hasMark }
  }
}
