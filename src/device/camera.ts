import { isInsideApp, type Agent } from './browser'

export type Facing = 'user' | 'environment'
/** `withheld`: the browser itself gives pages no camera, as those inside chat apps often do. */
export type CameraProblem = 'refused' | 'missing' | 'busy' | 'insecure' | 'withheld'

export type CameraState =
  | { readonly is: 'starting' }
  | { readonly is: 'live'; readonly stream: MediaStream; readonly mirrored: boolean }
  | { readonly is: 'off'; readonly problem: CameraProblem }

export interface CameraGlobals {
  readonly navigator: Agent & { readonly mediaDevices?: Pick<MediaDevices, 'getUserMedia'> }
  readonly document: Pick<Document, 'hidden' | 'addEventListener' | 'removeEventListener'>
  readonly isSecureContext: boolean
}

const PICTURE = { width: { ideal: 1280 }, height: { ideal: 720 }, frameRate: { ideal: 15 } }

const PROBLEMS: Record<string, CameraProblem> = {
  NotAllowedError: 'refused',
  SecurityError: 'refused',
  NotReadableError: 'busy',
  AbortError: 'busy',
}

/** Holds one stream until it is stopped, because an installed iOS app asks again for each. */
export class Camera {
  private stream: MediaStream | null = null
  /** Counts requests, so that a stream which arrives for an old one is stopped at once. */
  private requestId = 0

  constructor(
    private facing: Facing,
    private readonly onState: (state: CameraState) => void,
    private readonly globals: CameraGlobals = globalThis,
  ) {}

  async start(): Promise<void> {
    // Many phones cannot run two cameras at once.
    this.stop()
    const { requestId } = this
    const { navigator, document, isSecureContext } = this.globals
    if (!navigator.mediaDevices) {
      return this.onState({ is: 'off', problem: isSecureContext ? 'withheld' : 'insecure' })
    }
    this.onState({ is: 'starting' })
    try {
      const video = { ...PICTURE, facingMode: this.facing }
      const stream = await navigator.mediaDevices.getUserMedia({ video })
      if (requestId !== this.requestId) return endTracks(stream)
      this.stream = stream
      document.addEventListener('visibilitychange', this.restartIfVisible)
      // A laptop's only camera faces the user, and does not say so.
      const mirrored = stream.getVideoTracks()[0]?.getSettings().facingMode !== 'environment'
      this.onState({ is: 'live', stream, mirrored })
    } catch (error) {
      const named = (error instanceof Error && PROBLEMS[error.name]) || 'missing'
      const problem = isInsideApp(navigator) ? 'withheld' : named
      if (requestId === this.requestId) this.onState({ is: 'off', problem })
    }
  }

  flip(): Promise<void> {
    this.facing = this.facing === 'user' ? 'environment' : 'user'
    return this.start()
  }

  stop(): void {
    this.requestId++
    this.globals.document.removeEventListener('visibilitychange', this.restartIfVisible)
    if (this.stream) endTracks(this.stream)
    this.stream = null
  }

  /** On iOS the picture can stay black after the app was in the background. */
  private readonly restartIfVisible = (): void => {
    if (!this.globals.document.hidden) void this.start()
  }
}

function endTracks(stream: MediaStream): void {
  for (const track of stream.getTracks()) track.stop()
}
