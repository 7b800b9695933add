import { shallowRef } from 'vue'
import type { HostNet } from '../connection/hostNet'

/**
 * How guests reach the room that this tab hosts, if it hosts one. It stands apart from the
 * hosting store so that a guest's screens can ask without loading what only a host needs.
 */
export const hostedNet = shallowRef<HostNet | null>(null)
