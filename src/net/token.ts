const TOKEN_BYTES = 16

export const TOKEN_PATTERN = /^[0-9a-f]{32}$/

/** 128 random bits as hex. `crypto.randomUUID` is missing from plain-http pages. */
export function drawToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES))
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')
}
