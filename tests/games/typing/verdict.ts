import type { Verdict } from '../../../src/games/typing/ui/result/verdict'

export const worded = ({ isRecord, text }: Verdict) => ({ isRecord, text: text() })
