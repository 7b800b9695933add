import type { Snapshot } from '../engine/room/snapshotFormat'
import type { Choice } from '../engine/room/state'
import type { FromWorker, StoreRequest } from './messages'
import type { RoomStore } from './runner'

/**
 * The worker's way to storage, which is through the page. Safari can lose IndexedDB in a worker for
 * good, while a page can always open it again.
 */
export class PageStore implements RoomStore {
  private readonly waiting: ((done: boolean) => void)[] = []
  private sentIds: string | null = null

  constructor(
    private readonly secret: string,
    private readonly post: (message: FromWorker) => void,
  ) {}

  write(snapshot: Snapshot, content: Choice['content']): Promise<boolean> {
    const ids = Object.keys(content).join()
    const isNews = ids !== this.sentIds
    this.sentIds = ids
    const room = { secret: this.secret, snapshot }
    return this.ask({ type: 'write', room, ...(isNews && { content }) })
  }

  writeTime(roomTime: number): Promise<boolean> {
    return this.ask({ type: 'time', roomTime })
  }

  discard(): Promise<boolean> {
    return this.ask({ type: 'discard' })
  }

  /** The page answers in the order that it was asked. */
  hear(done: boolean): void {
    this.waiting.shift()?.(done)
  }

  private ask(request: StoreRequest): Promise<boolean> {
    return new Promise((resolve) => {
      this.post({ type: 'store', request })
      this.waiting.push(resolve)
    })
  }
}
