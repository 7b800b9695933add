import { expect, test } from 'vitest'
import { drawQr } from '../../src/device/qrCanvas'
import { readQr, SLANTS } from '../../src/device/qrReader'
import { MAX_CODE_CHARACTERS, writePairingCode } from '../../src/net/pairingCode'
import { description } from '../net/fakes'

const WIDTH = 640
const HEIGHT = 480
const CODE_PIXELS = 300
const [INK, PAPER, ROOM] = [50, 205, 90]

/** The modules that are drawn, read back from a canvas that only records. */
function drawn(text: string) {
  const rectangles: { style: string; box: number[] }[] = []
  const context = {
    fillStyle: '',
    scale() {},
    fillRect: (...box: number[]) => void rectangles.push({ style: context.fillStyle, box }),
  }
  drawQr({ getContext: () => context }, text)
  const size = rectangles[0].box[2]
  const dark = new Uint8Array(size * size)
  for (const { style, box } of rectangles) if (style === '#000') dark[box[1] * size + box[0]] = 1
  return { size, dark }
}

function blur(grey: Float32Array, step: number) {
  return grey.map((own, at) => ((grey[at - step] ?? own) + own + (grey[at + step] ?? own)) / 3)
}

/** A poor camera's picture: turned, leaning away, out of focus, grainy and low in contrast. */
function photograph(text: string, degrees: number, lean: number) {
  const { size, dark } = drawn(text)
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)]
  let grey = new Float32Array(WIDTH * HEIGHT).map((_, at) => {
    const x = ((at % WIDTH) - WIDTH / 2) / CODE_PIXELS
    const y = (Math.floor(at / WIDTH) - HEIGHT / 2) / CODE_PIXELS
    const depth = 1 + lean * y
    const column = Math.floor(((x * cos + y * sin) / depth + 0.5) * size)
    const row = Math.floor(((y * cos - x * sin) / depth + 0.5) * size)
    if (column < 0 || row < 0 || column >= size || row >= size) return ROOM
    return dark[row * size + column] ? INK : PAPER
  })
  for (const step of [1, WIDTH, 1, WIDTH]) grey = blur(grey, step)
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4).fill(255)
  grey.forEach((value, at) => data.fill(value + ((at * 7919) % 17) - 8, at * 4, at * 4 + 3))
  return { width: WIDTH, height: HEIGHT, data }
}

const CODE = writePairingCode({
  kind: 'answer',
  offer: 1,
  room: 'ABC123',
  description: description({
    setup: 'active',
    ufrag: '399ab710',
    password: '6e880e0f19d1bc93f160fcd0ff731201',
    addresses: Array.from({ length: 9 }, (_, last) => ({ host: `10.0.0.${last}`, port: 50_000 })),
  }),
})

const LONGEST = CODE.padEnd(MAX_CODE_CHARACTERS, CODE.slice(20))

test.each([
  [0, 0],
  [12, 0.15],
  [-25, -0.15],
  [100, 0.25],
])('the longest code reads from a blurred picture turned %i° and leaning %d', (degrees, lean) => {
  const picture = photograph(LONGEST, degrees, lean)
  expect(SLANTS.some((slant) => readQr(picture, slant) === LONGEST)).toBe(true)
})

test('a code has four light modules all round it', () => {
  const { size, dark } = drawn(LONGEST)
  const places = [...dark.keys()].filter((at) => dark[at])
  const lines = places.flatMap((at) => [at % size, Math.floor(at / size)])
  expect([Math.min(...lines), size - 1 - Math.max(...lines)]).toEqual([4, 4])
})

test('a picture with no code in it reads as nothing', () => {
  const data = new Uint8ClampedArray(WIDTH * HEIGHT * 4)
  expect(readQr({ width: WIDTH, height: HEIGHT, data })).toBeNull()
})
