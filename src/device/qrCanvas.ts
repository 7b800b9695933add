import { encode } from 'uqr'

/** The standard's width of the light border, without which a scanner may not find the code. */
const QUIET_ZONE_MODULES = 4
const MODULE_PIXELS = 8
/** A screen does not smudge, so a longer text gives up some error correction for larger modules. */
const LONG_CHARACTERS = 500

/**
 * Draws a QR code in black on white. It is a canvas because a forced dark mode, such as Samsung
 * Internet's, recolours SVG and backgrounds until the code no longer scans.
 */
export function drawQr(canvas: HTMLCanvasElement, text: string): void {
  const ecc = text.length > LONG_CHARACTERS ? 'L' : 'M'
  const { size, data } = encode(text, { ecc, border: QUIET_ZONE_MODULES })
  canvas.width = canvas.height = size * MODULE_PIXELS
  // That hint keeps the picture off the graphics chip, where a phone may drop it in the background.
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) return
  context.scale(MODULE_PIXELS, MODULE_PIXELS)
  context.fillStyle = '#fff'
  context.fillRect(0, 0, size, size)
  context.fillStyle = '#000'
  data.forEach((row, y) => row.forEach((dark, x) => dark && context.fillRect(x, y, 1, 1)))
}
