/** Names one member of a room for good. It is public; the token that holds a seat is not. */
export type SeatId = string

export type Presence = 'present' | 'dropped' | 'gone'

/** Where a seat is played: on a device of its own, on another's that is passed round, or by a bot. */
export type SeatKind = 'device' | 'local' | 'bot'

export interface Player {
  readonly id: SeatId
  readonly name: string
  /** From 1 to 20, and the same all evening. It also picks the player's colour. */
  readonly number: number
  readonly kind: SeatKind
  readonly presence: Presence
  readonly sittingOut: boolean
  /** Their device lacks the chosen game, or has another version of it than the host. */
  readonly outdated: boolean
  /** For a seat with no phone: the member on whose device it is played. Null on a table. */
  readonly carrier: SeatId | null
  /** The host has given this seat a head start, which each game defines. */
  readonly easier: boolean
  /** A shared device shows large text while this seat's player holds it. */
  readonly large: boolean
  /** The tag of the language that a shared device shows then, if that is not the device's own. */
  readonly language: string | null
}

export interface DealRules {
  readonly players: { readonly max: number }
  readonly seats?: { readonly local?: boolean }
}

/** Who is dealt into a round, in order of arrival, less those whom the host goes on without. */
export function dealable(
  players: readonly Player[],
  rules: DealRules,
  without: readonly SeatId[] = [],
): Player[] {
  return players
    .filter((player) => player.presence !== 'gone' && !player.sittingOut && !player.outdated)
    .filter((player) => player.kind !== 'local' || rules.seats?.local === true)
    .filter((player) => !without.includes(player.id))
    .slice(0, rules.players.max)
}
