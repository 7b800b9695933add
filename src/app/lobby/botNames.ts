const BOT_NAMES = [
  'Rook',
  'Domino',
  'Jack',
  'Pip',
  'Marble',
  'Dice',
  'Ace',
  'Bishop',
  'Knight',
  'Joker',
  'Meeple',
  'Snap',
  'Pawn',
  'Skittle',
  'Tiddly',
  'Checker',
  'Bingo',
  'Ludo',
  'Rummy',
  'Whist',
]

/** The next name that nobody has. Past the list, the room numbers a name that is taken. */
export function botName(taken: readonly string[]): string {
  return BOT_NAMES.find((name) => !taken.includes(name)) ?? 'Bot'
}
