// For the inside of a character class: each sign in its Latin, Chinese or Japanese, and Arabic forms.

export const COMMAS = ',，、\u060c'
export const SEMICOLONS = ';；\u061b'
export const COLONS = ':：'

/** What may part the cells of a table. A tab is hardly ever part of a cell, and a comma often is. */
export const CELL_SEPARATORS: readonly string[] = [
  '\t',
  ';',
  ',',
  ...SEMICOLONS.slice(1),
  ...COMMAS.slice(1),
]
