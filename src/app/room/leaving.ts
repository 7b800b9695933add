import type { RoomClient } from '../../client/roomClient'

/** A guest who is cut off gets no answer, and must still be able to go. */
const ANSWER_WAIT_MS = { leave: 1000, close: 5000 }

export const LEAVE_QUESTION = {
  title: 'Leave this room?',
  body: 'You give up your seat and your points. To miss just one round, sit out instead.',
  action: 'Leave room',
  danger: true,
}

export const CLOSE_QUESTION = {
  title: 'Close this room?',
  body: 'The game ends for everyone, and the seats and scores are deleted.',
  action: 'Close room',
  danger: true,
}

/** Resolves when the room has answered, or has had its time to. */
export function sayGoodbye(client: RoomClient, type: 'leave' | 'close'): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ANSWER_WAIT_MS[type])
    const undo = client.onState(() => client.state.is === 'ended' && finish())
    function finish(): void {
      clearTimeout(timer)
      undo()
      resolve()
    }
    client.command({ type })
  })
}
