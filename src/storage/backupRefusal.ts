import type { PlainId } from '../language/ids'

/**
 * Why a backup cannot be made or restored. It is plain data, since it may come from a worker. An
 * `entry` or a `line` counts from 1, and is text so that it is shown as an editor shows it.
 */
export type BackupFault =
  | { readonly code: 'unread' | 'no-space' | 'not-stored' }
  | { readonly code: 'unopened' | 'empty' | 'foreign' | 'pack' | 'newer' | 'broken' }
  | { readonly code: 'too-much' | 'too-large'; readonly megabytes: number }
  | { readonly code: 'encoding'; readonly encoding: string }
  | { readonly code: 'broken-at'; readonly line: string }
  | { readonly code: 'bad-file'; readonly field: string }
  | { readonly code: 'bad-entry'; readonly entry: string; readonly field: string }
  | { readonly code: 'unknown'; readonly entry: string; readonly kind: string }
  | { readonly code: 'twice'; readonly entry: string; readonly label: PlainId }
  | {
      readonly code: 'bad-value'
      readonly entry: string
      readonly label: PlainId
      readonly field: string
    }

export class BackupRefusal extends Error {
  readonly fault: BackupFault

  constructor(fault: BackupFault) {
    super(fault.code)
    this.fault = fault
  }
}
