import type { Platform } from '../client/platform'
import type { RoomClient } from '../client/roomClient'
import type { Farewell } from '../engine/commands'
import type { Keyring } from '../engine/keys'
import type { Reign } from '../engine/reign'
import type { Checkpoint } from '../engine/room/checkpoint'
import type { GivenRoom } from '../engine/room/snapshot'
import type { Link } from '../net/link'
import type { SpareMaker } from '../net/spare'
import type { Happening, Role } from './role'

export type OnVerdict = (refusal: Farewell | null) => void

/** A room that runs on this device. */
export interface Running {
  readonly reign: Reign
  readonly pact: string
  link(): Link
  admit(link: Link, arrival: { hello: string; onVerdict?: OnVerdict }): void
  stop(): unknown
}

/** A checkpoint, with as much of its content as has come: JSON, by id. */
export interface Kept {
  readonly checkpoint: Checkpoint
  readonly content: Readonly<Record<string, string>>
}

/** All that a device needs of the world. The browser is one such, and the simulator another. */
export interface Ground<Room extends Running = Running> extends Platform {
  readonly spares: SpareMaker
  /** 128 random bits. */
  draw(): string
  /** Calls back later, with null if the room could not be started. */
  run(given: GivenRoom, then: (room: Room | null) => void): void
  keep(kept: Kept | null): void
}

/** What the parts of a device share. */
export interface Self {
  readonly client: RoomClient
  readonly ground: Ground
  readonly keyring: Keyring
  readonly role: Role
  readonly running: Running | null
  /** Milliseconds for which this device has been awake. */
  readonly awakeMs: number
  /** False if that changed nothing. */
  take(happening: Happening): boolean
  /** Something has changed that may call for a step. */
  review(): void
}
