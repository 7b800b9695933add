import { t } from '../../../../language/t'
import { playerColour } from '../../../../ui/playerColour'
import type { Bout } from '../../rules/modes/bouts'

/** The first ten players' colours are the ones that differ most. */
export function pairColour(pair: number): string {
  return playerColour(pair + 1)
}

/** `bouts` counts a bye too. `stage` is from 1. */
export function stageName(bouts: number, stage: number): string {
  if (bouts <= 2) return t(bouts === 1 ? 'joust-final' : 'joust-semi-finals')
  return bouts <= 4 ? t('joust-quarter-finals') : t('joust-stage', { number: stage })
}

/** How many bouts each stage after one of this many will have. */
export function stagesAfter(bouts: number): number[] {
  const next = Math.ceil(bouts / 2)
  return bouts > 1 ? [next, ...stagesAfter(next)] : []
}

/** For each bout of a stage, the place in the next stage that it leads to. -1 if it had no winner. */
export function leadsTo(bouts: readonly Bout[], next: readonly Bout[]): number[] {
  return bouts.map(({ winner }) =>
    next.findIndex(({ seats }) => seats.some((seat) => seat === winner)),
  )
}

/** The lines between two stages, in a box of 1 by 1. */
export function linesPath(places: readonly number[], nextCount: number): string {
  const lines = places.map((place, at) => {
    const [from, to] = [(at + 0.5) / places.length, (place + 0.5) / nextCount]
    return place < 0 ? '' : `M0 ${from}C0.6 ${from} 0.4 ${to} 1 ${to}`
  })
  return lines.join('')
}
