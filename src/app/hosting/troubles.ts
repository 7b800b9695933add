import { RoomUnavailable } from '../../host/hostedRoom'

const SENTENCES: Record<RoomUnavailable['reason'], string> = {
  'other-tab':
    'A room is already open in another tab or window. Carry on there, or close it first.',
  none: 'That room is no longer saved on this device. Host a new one.',
  damaged: 'The saved room is damaged and cannot be reopened. Host a new one.',
  newer: 'A newer version of Parlour saved that room. Update Parlour to reopen it.',
  'no-worker': 'This browser could not start the room. Reload Parlour, or try another browser.',
}

/** Why a room did not open, in a player's words. */
export function openingTrouble(error: unknown): string {
  if (error instanceof RoomUnavailable) return SENTENCES[error.reason]
  console.error(error)
  return SENTENCES['no-worker']
}
