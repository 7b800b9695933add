import { decodeQR, type Image } from 'qr/decode.js'

const MIN_PAUSE_MS = 120
const MAX_PAUSE_MS = 600
/** The pause after a scan is this many times as long as the scan took. */
const PAUSE_FACTOR = 3
const MAX_PICTURE_PIXELS = 1280 * 720
/** Enough to get past the corners of another code in the same picture. */
const DECODE_EFFORT = 4
/** How much a screen that leans by some 20° shrinks, over the width of a camera's picture. */
const LEAN = 0.35

type Slant = readonly [across: number, down: number]
const SQUARE_ON: Slant = [0, 0]

/** The decoder copes with rotation but not with much perspective, so every other scan corrects a tilt. */
export const SLANTS: readonly Slant[] = [
  SQUARE_ON,
  [0, LEAN],
  SQUARE_ON,
  [0, -LEAN],
  SQUARE_ON,
  [LEAN, 0],
  SQUARE_ON,
  [-LEAN, 0],
]

/** The text of a QR code in an RGBA picture, or null. iOS has no `BarcodeDetector` to do it. */
export function readQr(picture: Image, slant = SQUARE_ON): string | null {
  try {
    const upright = slant === SQUARE_ON ? picture : straighten(picture, slant)
    return decodeQR(upright, { effort: DECODE_EFFORT, timeLimit: Infinity })
  } catch {
    return null
  }
}

function straighten({ width, height, data }: Image, [across, down]: Slant): Image {
  const from = new Uint32Array(data.buffer, data.byteOffset, width * height)
  const to = new Uint32Array(width * height)
  const span = Math.max(width, height)
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const x = column - width / 2
      const y = row - height / 2
      const depth = 1 + (across * x + down * y) / span
      const fromColumn = Math.max(0, Math.min(width - 1, Math.round(x / depth + width / 2)))
      const fromRow = Math.max(0, Math.min(height - 1, Math.round(y / depth + height / 2)))
      to[row * width + column] = from[fromRow * width + fromColumn] ?? 0
    }
  }
  return { width, height, data: new Uint8ClampedArray(to.buffer) }
}

/** Reports a code for as long as it is in the picture. Returns a function that stops it. */
export function watchForQr(video: HTMLVideoElement, onText: (text: string) => void): () => void {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d', { willReadFrequently: true })
  let timer = setTimeout(scan)
  let scans = 0

  function capture(): Image | null {
    const { videoWidth, videoHeight } = video
    if (!context || video.readyState < video.HAVE_CURRENT_DATA || videoWidth === 0) return null
    const scale = Math.min(1, Math.sqrt(MAX_PICTURE_PIXELS / (videoWidth * videoHeight)))
    const width = Math.round(videoWidth * scale)
    const height = Math.round(videoHeight * scale)
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    context.drawImage(video, 0, 0, width, height)
    return context.getImageData(0, 0, width, height)
  }

  function scan(): void {
    const startedAt = performance.now()
    const picture = capture()
    const text = picture && readQr(picture, SLANTS[scans++ % SLANTS.length])
    const pauseMs = (performance.now() - startedAt) * PAUSE_FACTOR
    timer = setTimeout(scan, Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, pauseMs)))
    if (text) onText(text)
  }

  return () => clearTimeout(timer)
}
