import * as v from 'valibot'
import { LineUpSchema, type ProgrammeCommand } from '../commands'
import { isContentRef } from '../content'
import { STALE } from '../game'
import { MAX_PROGRAMME_MATCHES } from '../limits'
import { checkChoice } from './choose'
import type { Outcome } from './match'
import { findItem, update, updateItem, type Item, type Room } from './state'

type CommandOf<Type> = Extract<ProgrammeCommand, { type: Type }>

export function changeProgramme(room: Room, command: ProgrammeCommand): Outcome {
  if (command.type === 'lineUp') return lineUp(room, command)
  const { programme, match } = room.state
  if (command.type === 'dropProgramme') {
    update(room, { programme: null })
    return null
  }
  const item = findItem(room, command.item)
  const isPlaying = match?.item === command.item && !match.counted
  if (!programme || !item || item.status === 'played' || isPlaying) return STALE

  if (command.type === 'moveItem') {
    const items = programme.items.filter((one) => one !== item)
    const at = items.findIndex(({ id }) => id === command.before)
    if (at < 0 && command.before !== null) return STALE
    items.splice(at < 0 ? items.length : at, 0, item)
    update(room, { programme: { ...programme, items } })
  } else if (command.type === 'skipItem') {
    updateItem(room, item.id, { status: command.skipped ? 'skipped' : 'waiting' })
  } else if (command.type === 'setRounds') {
    if (item.rounds === null) return 'bad-settings'
    updateItem(room, item.id, { rounds: command.rounds })
  } else {
    const choice = checkChoice(room, item.choice.game, command.settings)
    if (typeof choice === 'string') return choice
    updateItem(room, item.id, { choice })
  }
  return null
}

function lineUp(room: Room, { name, settings }: CommandOf<'lineUp'>): Outcome {
  const text = isContentRef(settings) ? room.content.get(settings.$content) : null
  if (text === undefined) return 'missing-content'
  const wanted = text
    ? v.safeParse(v.pipe(v.string(), v.parseJson(), LineUpSchema), text)
    : v.safeParse(LineUpSchema, settings)
  if (!wanted.success) return 'bad-settings'

  const { programme, evening } = room.state
  const added: Item[] = []
  for (const { game, settings, rounds } of wanted.output) {
    const choice = checkChoice(room, game, settings)
    if (typeof choice === 'string') return choice
    const { decided, progress } = room.games.find(({ id }) => id === game) ?? {}
    const id = evening.serial + added.length + 1
    // A game that counts its own rounds ends by itself, and one that never ends needs a number.
    added.push({
      id,
      choice,
      rounds: progress ? null : (rounds ?? (decided ? 1 : null)),
      status: 'waiting',
    })
  }
  const all = [...(name === null ? (programme?.items ?? []) : []), ...added]
  const spare = all.filter(({ status }) => status !== 'waiting')
  const dropped = spare.slice(0, Math.max(0, all.length - MAX_PROGRAMME_MATCHES))
  const items = all.filter((item) => !dropped.includes(item))
  if (items.length > MAX_PROGRAMME_MATCHES) return 'programme-full'
  update(room, {
    programme: { name: name ?? programme?.name ?? '', items, memory: programme?.memory ?? {} },
    evening: { ...evening, serial: evening.serial + added.length },
  })
  return null
}
