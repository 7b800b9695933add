import { playTones } from '../../device/sound'
import { vibrate } from '../../device/vibration'

// Screens held face to face cannot be seen, so each step is also heard and felt.

export function signalRead(): void {
  playTones([{ hz: 660, ms: 70 }])
}

export function signalPaired(): void {
  playTones([
    { hz: 523, ms: 110 },
    { hz: 659, atMs: 100, ms: 110 },
    { hz: 1047, atMs: 200, ms: 260 },
  ])
  vibrate([40, 40, 80])
}
