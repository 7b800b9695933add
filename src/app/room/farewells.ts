import { MAX_NAME_CHARACTERS, MAX_PLAYERS, MAX_SPECTATORS } from '../../engine/limits'
import type { Ending, OpeningFault } from '../../session/session'

/** Why a room did not open on this device. */
export const OPENING_WORDS: Record<OpeningFault, string> = {
  'other-tab':
    'A room is already open in another tab or window. Carry on there, or close it first.',
  none: 'That room is no longer saved on this device. Host a new one.',
  damaged: 'The saved room is damaged and cannot be reopened. Host a new one.',
  newer: 'A newer version of Parlour saved that room. Update Parlour to reopen it.',
  'no-worker': 'This browser could not start the room. Reload Parlour, or try another browser.',
}

const CUT_OFF = 'Cut off from the room'

export const FAREWELL_WORDS: Record<Ending, { title: string; text: string }> = {
  locked: {
    title: 'The room is locked',
    text: 'The host has locked this room. Ask them to unlock it, then join again.',
  },
  declined: {
    title: 'Not let in',
    text: 'The host did not let you in under that name. You can join again with another.',
  },
  'room-full': {
    title: 'The room is full',
    text: `A room holds ${MAX_PLAYERS} players and ${MAX_SPECTATORS} spectators. Join again when someone has left.`,
  },
  removed: {
    title: 'You are out of the room',
    text: 'The host removed you from the room. If that was a slip, they can let you back in under People.',
  },
  left: {
    title: 'You left the room',
    text: 'You gave up your seat. Join again under the same name to go on with your points.',
  },
  closed: {
    title: 'That’s all for tonight',
    text: 'The host closed the room. Thanks for playing.',
  },
  lost: {
    title: 'The room has stopped',
    text: 'It stopped on this device, and there is no saved copy to go on from. Start a new one.',
  },
  replaced: {
    title: 'Playing somewhere else',
    text: 'Your seat is now open in another tab or window. Carry on there, and close this one.',
  },
  'seat-given': {
    title: 'Your seat has moved',
    text: 'The host handed your seat to another device while you were away. Join again for a new one.',
  },
  'wrong-room': {
    title: 'A different room',
    text: 'The room that answered is not the one you were in. Ask the host for the code, and join again.',
  },
  'name-empty': { title: 'A name is needed', text: 'Type your name, then join again.' },
  'name-too-long': {
    title: 'That name is too long',
    text: `A name has at most ${MAX_NAME_CHARACTERS} characters. Shorten it, then join again.`,
  },
  'guest-outdated': {
    title: 'This device needs an update',
    text: 'The host has a newer version of Parlour. Go online, update Parlour here, and join again.',
  },
  'host-outdated': {
    title: 'The host needs an update',
    text: 'The host has an older version of Parlour. Ask them to go online and update it.',
  },
  malformed: {
    title: CUT_OFF,
    text: 'The host could not read what this device sent. Reload Parlour and join again.',
  },
  oversized: {
    title: CUT_OFF,
    text: 'This device sent more at once than a room takes. Reload Parlour and join again.',
  },
  flooding: {
    title: CUT_OFF,
    text: 'This device sent faster than a room takes. Reload Parlour and join again.',
  },
}
