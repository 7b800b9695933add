import type { CameraProblem } from '../../device/camera'
import type { Farewell } from '../../engine/commands'
import type { GuestScanProblem } from '../../net/guestPairer'
import type { HostScanProblem } from '../../net/hostPairer'
import { NO_NETWORK_CURE } from '../connection/words'

export const SCAN_PROBLEM_WORDS: Record<GuestScanProblem | HostScanProblem, string> = {
  foreign: 'That is not a Parlour code. Use the one on the other device’s pairing screen.',
  damaged: 'That code is damaged or cut short. Copy the whole of it, or scan it again.',
  newer: 'That code is from a newer Parlour. Go online and update this device.',
  older: 'That code is from an older Parlour. The other device must go online and update.',
  'join-link':
    'That is a room’s link, which needs internet. Tap “Pair without internet” on both devices.',
  'guests-code':
    'That phone is looking for the room too. Show your code to someone who is in it, and use the one that comes back.',
  'hosts-code': 'That is a code from inside the room. Use the one on the newcomer’s phone.',
  'not-mine': 'That code is for another guest. Have yours scanned first.',
  'other-room': 'That device is in a different room. To play there, leave this one first.',
  used: 'That code has been used. Ask the guest for a new one.',
}

export const CAMERA_WORDS: Record<CameraProblem, string> = {
  refused: 'The camera is not allowed. Allow it in this site’s settings, or paste the code.',
  missing: 'No camera was found. Paste the code instead.',
  busy: 'Another app is using the camera. Close it and try again, or paste the code.',
  withheld:
    'This browser gives Parlour no camera. Open the link in your usual browser, or paste the code.',
  insecure: 'The camera needs an address that begins with https. Paste the code instead.',
}

export const NO_NETWORK_WORDS = `No network was found. Put both devices on one Wi-Fi or hotspot, which needs no internet, and allow the camera. ${NO_NETWORK_CURE}`

export const HOST_UNHEARD_WORDS =
  'The host’s device did not answer, or found no network. Try again, or pair at that device and allow its camera.'

const REFUSED_WORDS: Partial<Record<Farewell, string>> = {
  locked: 'The room is locked, so they did not get in. The host can unlock it under People.',
  declined: 'The host did not let them in.',
  'room-full': 'The room is full, so they did not get in.',
  removed: 'They were removed from this room. The host can let them back under People.',
}

/** For the device that did the scanning. */
export function refusedWords(reason: Farewell): string {
  return REFUSED_WORDS[reason] ?? 'They did not get in. Their screen says why.'
}
