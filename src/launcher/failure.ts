/** Something the person at the terminal can mend. It is printed as a sentence, with no stack. */
export class LaunchFailure extends Error {}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
