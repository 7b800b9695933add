const COLOURS = 20

/** A player's colour as a CSS value. Text on it is `--on-player`. */
export function playerColour(number: number): string {
  return `var(--player-${((Math.max(number, 1) - 1) % COLOURS) + 1})`
}
