import type { Unsubscribe } from 'nanoevents'
import type { Component, Ref } from 'vue'
import type { Figure } from '../engine/feats'
import type { Player, SeatId } from '../engine/player'
import type { Shapes } from '../engine/shapes'
import type { IdWith, PlainId } from '../language/ids'
import type { RowKind } from '../storage/rowKind'

export type { RowKind }

export type Live<Value> = Readonly<Ref<Value>>

/**
 * One viewer's hold on one match. It stays the same object for the whole match, so a new view
 * redraws only the components that read what changed: parts that did not change keep their identity.
 */
export interface Match<View = unknown, Action = unknown, Cue = unknown> {
  readonly id: number
  readonly view: Live<View>
  /** Null for a table or a spectator. A late arrival has a seat that the game may not know yet. */
  readonly seat: SeatId | null
  /** This screen has the host's controls: it hosts, or has the remote. Reactive, as is `carries`. */
  readonly steers: boolean
  /** The bots, and the seats with no phone, that are played on this device. */
  readonly carries: readonly SeatId[]
  /** Whom the others wait for: the name of whoever has the remote, or null for the host. Reactive. */
  readonly steeredBy: string | null
  /** The tag of the language that the table shows, or the host if there is no table. Reactive. */
  readonly tableLanguage: string
  /** Includes those who are gone, so that a result can still name them. */
  readonly players: Live<readonly Player[]>
  /** Always gives a player: a spectator, or an id that the room has forgotten, has no number. */
  player(id: SeatId): Player
  /** This device plays the music and the announcements for the whole room. */
  readonly announces: Live<boolean>
  /** Room time stands still: in a pause, in the countdown after one, or while the host is silent. */
  readonly paused: Live<boolean>
  readonly connected: Live<boolean>
  /** Room time in whole milliseconds. It is not reactive, and may step back when it is corrected. */
  now(): number
  /** Milliseconds until a paused clock moves again: 0 while it does, and null until it is resumed. */
  resumesIn(): number | null
  /**
   * A tap. With no link it is held for up to 10 s, while the app shows that it is waiting, and sent
   * once. So it must name its round, and the rules must refuse it as stale in a later one.
   */
  send(action: Action): void
  /** A reading or a batch of keys: sent now or never. False if there is no link. */
  stream(action: Action): boolean
  onCue(listener: (cue: Cue) => void): Unsubscribe
  /** The app shows each refusal's sentence. A screen listens only to undo what it showed early. */
  onRefusal(listener: (code: string) => void): Unsubscribe
  /** The seats that are passed round on this device. */
  readonly localSeats: Live<readonly Match<View, Action, Cue>[]>
  /** The room refuses these from a screen that does not steer. */
  readonly controls: HostControls
}

export interface HostControls {
  pause(): void
  resume(): void
  /** Back to the lobby. */
  end(): void
  /** A new match of the same game. */
  again(): void
  /** Asks about dropped players, if any. Gives whom to leave out, or null for "not now". */
  askWhoPlays(): Promise<SeatId[] | null>
}

/** One viewer's hold on the chosen game before it starts. */
export interface Lobby<Settings = unknown, Setup = unknown> {
  readonly setup: Live<Setup>
  /** Those who would be dealt in now. */
  readonly players: Live<readonly Player[]>
  /** As in `Match`. Two screens can steer at once, so a form must follow `setup`. */
  readonly steers: boolean
  /** This device runs the room. */
  readonly hosts: boolean
  /** Replaces the settings whole. Wrap a large part in `large`, and it is sent only once. */
  configure(settings: Settings): void
  /**
   * Starts the match, with an action of the game's own as its first. A refusal stops both.
   * A match that is only lined up has none.
   */
  startWith?(opening: unknown): void
  /** On the remote: the items of the host's `stock` for this game, unchecked, or undefined. */
  readonly offered: Live<unknown>
}

export interface SoloLobby<Settings = unknown, Setup = unknown> extends Lobby<Settings, Setup> {
  start(): void
  /** The player has chosen to give the run up, so leaving the screen asks nothing. */
  quit(): void
}

/** One match of a programme. */
export interface PlannedMatch {
  readonly settings: unknown
  readonly rounds: number | null
}

/** What a programme needs of a game. Each `setup` has been checked against its shape. */
export interface GamePlans<Setup = unknown> {
  /** For a match whose length the programme sets: "Number of rounds", "3 rounds", and the usual number. */
  readonly rounds?: {
    readonly label: PlainId
    count(count: number): string
    readonly usual: number
  }
  /** A few words on the settings. */
  describe(setup: Setup): string
  /** About how long a match takes, or one of its `rounds`. */
  minutes(setup: Setup): number
  /** A match of about this length. `lap` counts the game's earlier ones, so that they can differ. */
  fill(minutes: number, lap: number): Promise<PlannedMatch>
  /** What a saved programme keeps of the settings, and the way back from that, which is unchecked. */
  formOf(setup: Setup): unknown
  settingsFor(form: unknown): Promise<unknown>
}

export interface AwardWording {
  readonly title: PlainId
  readonly icon: Component
  figure(figure: Figure): string
}

/** What a device has of a game's own material, such as packs, to offer to others in a room. */
export interface Gifts {
  /** Says who offers one, and its name and size. `digits` is `count` with no separator in it. */
  readonly offered: IdWith<{
    who: string
    from: string
    name: string
    count: number
    digits: string
  }>
  /** Says that one has been kept. */
  readonly kept: IdWith<{ name: string }>
  /** "Location pack · 12 locations" */
  describe(size: number): string
  list(): Promise<readonly { name: string; size: number; value: object }[]>
  /** Stores one that is unchecked. Gives the name that it was kept under, or null if it is damaged. */
  keep(value: unknown): Promise<string | null>
}

/** What a host has for the remote to choose among, such as its packs. */
export interface Stock {
  load(): Promise<void>
  /**
   * Reactive, and JSON. A part that is wrapped in `large` stays in the room, and the remote gets
   * only its ref, to name in settings.
   */
  items(): unknown
}

/** One of the cards that teach a game. It is read aloud too. */
export interface LessonCard {
  readonly title: string
  readonly text: string
  /** Lines that people might say, each with its speaker. */
  readonly sample?: readonly (readonly [who: string, says: string])[]
}

export interface Lesson {
  /** The goal, what you do, and how it ends. */
  cards(): readonly [LessonCard, LessonCard, LessonCard]
  /** `card`, from 0. The inside of an SVG that is 160 wide and 100 high. */
  readonly Picture: Component
}

/** A game's screens. The comments name each component's props. */
export interface GameScreens {
  /** `match`. For a viewer with a seat. */
  readonly Phone: Component
  /** `match`. The public view, for a table and for spectators on any size of screen. */
  readonly Table: Component
  /** `lobby`. The form for those who steer, and what the others may see of it. */
  readonly Setup: Component
  /** `setup`, in a room that has chosen the game, so that it can describe the rules in force. */
  readonly HowToPlay: Component
  /** A game without one starts untaught. */
  readonly lesson?: Lesson
  /** `lobby` (a `SoloLobby`) and `match`, null between runs. Alone, a game draws its own pause. */
  readonly Solo?: Component
  /** `match`. Stands in for `Phone` in the demo. */
  readonly DemoPhone?: Component
  /** In a room, a screen is given only a view, a cue or a setup that fits these. */
  readonly shapes: Shapes
  /** The settings that this device used last, with all that the rules need loaded into them. */
  storedSettings(): Promise<unknown>
  /** Stores what the rules' `keepsake` gave. It is unchecked, and may come more than once. */
  keep?(keepsake: unknown): void
  /** Without these, a programme can hold the game, but no ready-made one does. */
  readonly plans?: GamePlans
  readonly gifts?: Gifts
  readonly stock?: Stock
  /** For each of the rules' awards. */
  readonly awards?: Readonly<Record<string, AwardWording>>
  /** The sentence for one of the game's own refusal codes. An empty one shows nothing. */
  refusal(code: string): string | undefined
}

/** A short match against bots. */
export interface Demo {
  readonly bots: number
  settings(): Promise<unknown>
  /** The table's first action. */
  readonly opening?: unknown
}

export interface NamedDemo extends Demo {
  readonly id: string
  readonly name: PlainId
}

export interface GameBots {
  /** Plays a seat through its own view and ordinary actions, until the result is called. */
  play(match: Match): () => void
  readonly demo: Demo
  /** For a game with several modes: one for each, to choose from. The first is `demo`. */
  readonly demos?: readonly NamedDemo[]
}

/** A screen of a game's own, at `#/<path>`. */
export interface GamePage {
  /** A vue-router path, such as `/packs/:id?`. Its parameters arrive as props. */
  readonly path: string
  /** The home screen's link to it, if it has one. */
  readonly link?: { readonly label: PlainId; readonly to: string; readonly icon: Component }
  /** A QR code may lead to it, so the app's scanner opens it. */
  readonly scanned?: boolean
  load(): Promise<{ default: Component }>
}

/** All that the app knows of a game. It is part of the first screen, so the rest loads lazily. */
export interface GameManifest {
  readonly id: string
  /** The same as in the rules. */
  readonly version: number
  /** A getter, as is `tagline`, so that it follows the language. */
  readonly title: string
  readonly tagline: string
  readonly emblem: Component
  /** An accent in the tokens, or one for which the game's emblem brings a `[data-accent]` rule. */
  readonly accent: string
  readonly players: { readonly min: number; readonly max: number }
  /** Which seats without a device a host may add for this game. */
  readonly seats?: { readonly local?: boolean; readonly bot?: boolean }
  readonly solo?: boolean
  /** Each player's phone must have a motion sensor. */
  readonly needsMotion?: boolean
  /** The sections of its messages, which come with whatever is loaded below. */
  readonly sections: readonly string[]
  screens(): Promise<GameScreens>
  bots(): Promise<GameBots>
  rows(): Promise<readonly RowKind[]>
  readonly pages?: readonly GamePage[]
  /** Its part of the Records screen. */
  records?(): Promise<{ default: Component }>
  /** What it can import, beside the backup in Settings. */
  imports?(): Promise<{ default: Component }>
  /** What this device was in the middle of, for the home screen. It may show nothing. Its messages are `home`'s. */
  offer?(): Promise<{ default: Component }>
}
