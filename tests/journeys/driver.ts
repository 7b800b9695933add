/**
 * What one person can do and see on one device. Each verb queues a step and returns at once, so a
 * journey has no `await` and no branches. Every step waits until it can be done.
 */
export interface Driver {
  /** Opens the app at a route, such as `/` or `/settings`. */
  visit(route: string): void
  reload(): void
  /** From here on, the site does not answer. */
  loseServer(): void
  /** Presses the button, link, tab, radio, checkbox or switch with this name. */
  press(name: string | RegExp): void
  /** Replaces the text of the field with this label. */
  type(label: string, text: string): void
  /** Gives a text file to the file field with this label. */
  upload(label: string, file: { name: string; text: string }): void
  /** Gives that field the file that the app has saved. */
  uploadSaved(label: string): void
  /** Types the first `word` on screen and a space, again and again, until there is a `result`. */
  typeWords(label: string): void
  /** This text is visible, in a longer one or by itself. */
  see(text: string | RegExp): void
  seeNo(text: string | RegExp): void
  seeTestId(id: string): void
  seeValue(label: string, value: string): void
  /** Whether the radio, checkbox or switch with this name is on. */
  seeChecked(name: string | RegExp, checked: boolean): void
}

export interface Journey {
  name: string
  steps(app: Driver): void
}
