import { decodeQR, type Image } from 'qr/decode.js'

const MIN_REST_MS = 120
const MAX_REST_MS = 600
/** A slow device rests this many times as long as it looked. */
const REST_FACTOR = 3
const MAX_PICTURE_PIXELS = 1280 * 720
/** The host relays a running game on this thread, so one look may not take long. */
const RETRY_BUDGET_MS = 25

/** The text of a QR code in a picture, or null. iOS has no `BarcodeDetector` to do it. */
export function readQr(picture: Image, retryBudgetMs = RETRY_BUDGET_MS): string | null {
  try {
    return decodeQR(picture, { timeLimit: retryBudgetMs })
  } catch {
    return null
  }
}

/** Reports a code for as long as it is in the picture. Returns the way to stop. */
export function watchForQr(video: HTMLVideoElement, onText: (text: string) => void): () => void {
  const canvas = document.createElement('canvas')
  const context = canvas.getContext('2d', { willReadFrequently: true })
  let timer = setTimeout(look)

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

  function look(): void {
    const startedAt = performance.now()
    const picture = capture()
    const text = picture && readQr(picture)
    const restMs = (performance.now() - startedAt) * REST_FACTOR
    timer = setTimeout(look, Math.min(MAX_REST_MS, Math.max(MIN_REST_MS, restMs)))
    if (text) onText(text)
  }

  return () => clearTimeout(timer)
}
