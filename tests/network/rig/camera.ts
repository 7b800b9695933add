import { writeFileSync } from 'node:fs'
import type { Locator } from '@playwright/test'

const WIDTH = 640
const HEIGHT = 480
const HEADER = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`
const GREY = 128
/** How much of the screen around a code is in the picture, in CSS pixels. */
const SURROUND_PX = 30

/** A one-frame video that Chromium plays as its camera. Rewriting it changes the picture. */
export class Camera {
  constructor(readonly path: string) {
    writeFileSync(path, '')
    this.lookAway()
  }

  lookAway() {
    this.#show(Buffer.alloc(WIDTH * HEIGHT, GREY))
  }

  /** Shows the camera a screenshot of that part of another device's screen. */
  async pointAt(target: Locator) {
    const page = target.page()
    await target.click({ trial: true })
    const { x, y, width, height } = (await target.boundingBox())!
    const clip = {
      x: x - SURROUND_PX,
      y: y - SURROUND_PX,
      width: width + 2 * SURROUND_PX,
      height: height + 2 * SURROUND_PX,
    }
    const png = (await page.screenshot({ clip })).toString('base64')
    const brightness = await page.evaluate(toBrightness, { png, width: WIDTH, height: HEIGHT })
    this.#show(Buffer.from(brightness, 'base64'))
  }

  #show(brightness: Buffer) {
    const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, GREY)
    // In place, since Chromium holds the file open.
    writeFileSync(this.path, Buffer.concat([Buffer.from(HEADER), brightness, noColour]), {
      flag: 'r+',
    })
  }
}

/** Runs in a page, which can decode a PNG: fits it in the frame, one byte for each pixel. */
async function toBrightness({ png, width, height }) {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))
  const image = await createImageBitmap(new Blob([bytes]))
  const scale = Math.min(width / image.width, height / image.height)
  const [w, h] = [image.width * scale, image.height * scale]
  const canvas = new OffscreenCanvas(width, height).getContext('2d')!
  canvas.drawImage(image, (width - w) / 2, (height - h) / 2, w, h)
  const { data } = canvas.getImageData(0, 0, width, height)
  let brightness = ''
  for (let at = 0; at < data.length; at += 4) {
    brightness += String.fromCharCode(0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2])
  }
  return btoa(brightness)
}
