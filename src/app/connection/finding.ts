export interface Finding {
  /** Null where it was not tried. */
  readonly ok: boolean | null
  readonly message: string
  /** Figures for whoever reads a report. */
  readonly detail?: string
}

export const good = (message: string, detail?: string): Finding => ({ ok: true, message, detail })
export const bad = (message: string, detail?: string): Finding => ({ ok: false, message, detail })
export const untried = (message = 'You skipped this.'): Finding => ({ ok: null, message })

export function verdictOf({ ok }: Finding): string {
  if (ok === null) return 'Not tried'
  return ok ? 'Works' : 'Problem'
}
