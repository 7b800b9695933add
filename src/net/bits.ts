/** Bits are kept as a text of 0 and 1: a pairing code has under a thousand of them. */
export function toBits(values: readonly number[], width: number): string {
  return values.map((value) => value.toString(2).padStart(width, '0')).join('')
}

export class BitReader {
  private at = 0

  constructor(private readonly bits: string) {}

  /** Throws a RangeError past the end. */
  read(width: number): number {
    if (this.at + width > this.bits.length) throw new RangeError('Out of bits')
    this.at += width
    return parseInt(this.bits.slice(this.at - width, this.at), 2)
  }

  readMany(count: number, width: number): number[] {
    return Array.from({ length: count }, () => this.read(width))
  }
}

const CRC32_POLYNOMIAL = 0xedb88320

export function crc32(ascii: string): number {
  let crc = -1
  for (const character of ascii) {
    crc ^= character.charCodeAt(0)
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC32_POLYNOMIAL : 0)
  }
  return ~crc >>> 0
}
