import { createNanoEvents } from 'nanoevents'
import type { FromWorker, RestoreFault, RoomFacts, RoomKind, ToWorker } from './messages'
import { readWholeRoom, storeForWorker } from './savedRoom'

/** How long a stop waits for the last save. Storage can hang, and leaving must not. */
const STOP_WAIT_MS = 3000

type Notice = Exclude<FromWorker, string>
type Notices = { [Type in Exclude<Notice['type'], 'store'>]: (notice: Notice) => void }

/** One worker, with a room running in it. */
export interface RoomWorker {
  readonly facts: RoomFacts
  post(message: ToWorker): void
  /** Lets it save first. */
  stop(): Promise<void>
  terminate(): void
}

export interface WorkerListener {
  lines(lines: string): void
  saveFailed(): void
}

export async function startWorker(
  kind: RoomKind,
  on: WorkerListener,
): Promise<RoomWorker | RestoreFault | 'no-worker'> {
  const from = kind === 'restored' ? await readWholeRoom() : kind
  if (typeof from === 'string' && from !== 'saved' && from !== 'unsaved') return from
  let worker: Worker
  try {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  } catch {
    return 'no-worker'
  }
  const post = (message: ToWorker): void => worker.postMessage(message)
  const notices = createNanoEvents<Notices>()
  notices.on('save-failed', on.saveFailed)
  const store = storeForWorker()
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (typeof data === 'string') on.lines(data)
    else if (data.type !== 'store') notices.emit(data.type, data)
    else void store(data.request).then((done) => post({ type: 'stored', done }))
  }

  const first = await new Promise<Notice | null>((resolve) => {
    worker.onerror = () => resolve(null)
    notices.on('ready', resolve)
    notices.on('unavailable', resolve)
    post({ type: 'start', from })
  })
  if (first?.type !== 'ready') {
    worker.terminate()
    return first?.type === 'unavailable' ? first.reason : 'no-worker'
  }

  async function stop(): Promise<void> {
    await new Promise((resolve) => {
      notices.on('stopped', resolve)
      setTimeout(resolve, STOP_WAIT_MS)
      post({ type: 'stop' })
    })
    worker.terminate()
  }
  return { facts: first.facts, post, stop, terminate: () => worker.terminate() }
}
