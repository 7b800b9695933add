import type { Page } from '@playwright/test'

declare global {
  interface Window {
    lens: { canvas: HTMLCanvasElement; refusal: string | null; streams: MediaStream[] }
  }
}

/** Points a device's camera at a 640×480 canvas, since one browser has only one fake camera. */
export function fitLens(page: Page) {
  return page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 })
    const context = canvas.getContext('2d')!
    window.lens = { canvas, refusal: null, streams: [] }
    // A canvas gives a frame only when it is drawn on.
    setInterval(() => context.fillRect(0, 0, 1, 1), 100)
    navigator.mediaDevices.getUserMedia = async () => {
      if (window.lens.refusal) throw new DOMException('No camera for you', window.lens.refusal)
      window.lens.streams.push(canvas.captureStream(10))
      return window.lens.streams.at(-1)!
    }
  })
}

/** Holds one device's whole screen before another's camera. */
export async function holdUp(screen: Page, camera: Page) {
  const picture = await screen.screenshot({ animations: 'disabled' })
  await camera.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const context = window.lens.canvas.getContext('2d')!
    const scale = Math.min(640 / image.width, 480 / image.height)
    const [width, height] = [image.width * scale, image.height * scale]
    context.imageSmoothingQuality = 'high'
    context.fillRect(0, 0, 640, 480)
    context.drawImage(image, (640 - width) / 2, (480 - height) / 2, width, height)
  }, picture.toString('base64'))
}

export function camerasOn(page: Page) {
  return page.evaluate(() => window.lens.streams.filter((stream) => stream.active).length)
}
