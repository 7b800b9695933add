import { TrendingUp } from '@lucide/vue'
import type { Component } from 'vue'
import type { Player } from '../../engine/player'
import type { RoomView } from '../../engine/roomView'
import { findManifest, loadedScreens, loadScreens } from '../../games/manifests'
import { t } from '../../language/t'
import { listNames, ordinal } from '../../ui/format'
import type { Standing } from '../evening/summary'

const PODIUM_PLACES = 3
const MAX_NAMES_ON_AN_AWARD = 3

/** Those who share a place. */
export interface Step {
  readonly place: number
  readonly points: number
  readonly standings: readonly Standing[]
}

/** In the screen's language. */
export interface Award {
  readonly id: string
  readonly title: string
  readonly icon: Component
  readonly accent?: string
  readonly players: readonly Player[]
  readonly names: string
  readonly figure: string
}

/** The winner's first. */
export function stepsOf(standings: readonly Standing[]): Step[] {
  const places = new Set(standings.map(({ place }) => place).filter((at) => at <= PODIUM_PLACES))
  return [...places].map((place) => {
    const level = standings.filter((one) => one.place === place)
    return { place, points: level[0]?.points ?? 0, standings: level }
  })
}

export function restOf(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ place }) => place > PODIUM_PLACES)
}

/** Each game has the words for its own awards. One that does not load is left out. */
export async function loadAwards({ ledger }: RoomView): Promise<void> {
  const games = (ledger.finale?.awards ?? []).flatMap(({ game }) => findManifest(game) ?? [])
  await Promise.allSettled(games.map(loadScreens))
}

export function awardsOf({ ledger: { finale }, players }: RoomView): Award[] {
  function wonBy(seats: readonly string[]): Pick<Award, 'players' | 'names'> {
    const winners = players.filter(({ id }) => seats.includes(id))
    const names = listNames(
      winners.map(({ name }) => name),
      MAX_NAMES_ON_AN_AWARD,
    )
    return { players: winners, names }
  }
  const awards = (finale?.awards ?? []).flatMap(({ game, id, seats, figure }): Award[] => {
    const all = loadedScreens(game)?.awards ?? {}
    const wording = Object.hasOwn(all, id) ? all[id] : undefined
    if (!wording) return []
    const words = { title: t(wording.title), figure: wording.figure(figure) }
    const accent = findManifest(game)?.accent
    return [{ id: `${game}/${id}`, icon: wording.icon, accent, ...words, ...wonBy(seats) }]
  })
  if (!finale?.comeback) return awards
  const { seats, from, to } = finale.comeback
  const figure = t('finale-climb', { from: ordinal(from), to: ordinal(to) })
  const title = t('finale-comeback')
  return [...awards, { id: 'comeback', title, icon: TrendingUp, ...wonBy(seats), figure }]
}
