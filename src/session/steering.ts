import { computed, shallowRef, watch, type Ref } from 'vue'
import type { RoomClient } from '../client/roomClient'
import type { Player, SeatId } from '../engine/player'
import type { RoomView } from '../engine/roomView'
import type { GameManifest } from '../games/manifest'
import { findManifest, loadScreens } from '../games/manifests'

export interface WhoPlaysQuestion {
  readonly dropped: readonly Player[]
  /** Whom to leave out, or null for "not now". */
  answer(without: SeatId[] | null): void
}

/** As in the `start` command. */
export interface Opening {
  readonly teach?: boolean
  readonly opening?: unknown
}

/** The steps of choosing and starting a game that take more than one command. */
export interface Steering {
  /** This screen's latest choice, which shows at once, or else the room's game. */
  readonly chosen: Readonly<Ref<GameManifest | undefined>>
  /** With the settings that this device used last. False if the game did not load. */
  choose(manifest: GameManifest): Promise<boolean>
  /** Waits for a choice that is still loading, so that an early tap is not lost. */
  start(how?: Opening): Promise<void>
  /** Asks whether to deal in dropped players. With none, the answer comes at once. */
  askWhoPlays(): Promise<SeatId[] | null>
  readonly question: Readonly<Ref<WhoPlaysQuestion | null>>
}

export function useSteering(
  client: RoomClient,
  room: Readonly<Ref<RoomView>>,
  steers: () => boolean,
): Steering {
  const tapped = shallowRef<GameManifest>()
  const question = shallowRef<WhoPlaysQuestion | null>(null)
  let loading: Promise<boolean> | null = null
  let starting = false

  async function send(manifest: GameManifest): Promise<boolean> {
    const settings = await (await loadScreens(manifest)).storedSettings()
    if (tapped.value === manifest) client.command({ type: 'choose', game: manifest.id, settings })
    return true
  }

  async function choose(manifest: GameManifest): Promise<boolean> {
    tapped.value = manifest
    const sending = (loading = send(manifest).catch(() => false))
    const sent = await sending
    if (loading === sending) loading = null
    if (!sent) followRoom()
    return sent
  }

  function followRoom(): void {
    if (!loading) tapped.value = undefined
  }

  function askWhoPlays(): Promise<SeatId[] | null> {
    const dropped = room.value.players.filter(
      ({ presence, sittingOut, outdated }) => presence === 'dropped' && !sittingOut && !outdated,
    )
    question.value?.answer(null)
    if (dropped.length === 0) return Promise.resolve([])
    return new Promise<SeatId[] | null>((answer) => (question.value = { dropped, answer })).finally(
      () => {
        if (question.value?.dropped === dropped) question.value = null
      },
    )
  }

  /** Of the game that a start is for. One that does not load says so once it has begun. */
  async function hasLesson(): Promise<boolean> {
    const next = room.value.programme?.items.find(({ status }) => status === 'waiting')
    const manifest = findManifest(next?.game) ?? chosen.value
    const screens = manifest && (await loadScreens(manifest).catch(() => undefined))
    return screens?.lesson !== undefined
  }

  async function start(how: Opening = {}): Promise<void> {
    if (starting) return
    starting = true
    const after = room.value.matches
    let sent = true
    while (loading) sent = await loading
    const without = sent ? await askWhoPlays() : null
    const teach = how.teach && (await hasLesson())
    if (without)
      client.command({ type: 'start', after, without, ...how, teach: teach || undefined })
    starting = false
  }

  // The other screen that steers may have got there first, or the remote may have moved on.
  watch([() => room.value.game, () => room.value.matches, () => room.value.lesson, steers], () => {
    followRoom()
    question.value?.answer(null)
  })
  client.on('refusal', followRoom)
  const chosen = computed(() => tapped.value ?? findManifest(room.value.game))
  return { chosen, choose, start, askWhoPlays, question }
}
