export const MAX_PLAYERS = 20
export const MAX_SPECTATORS = 10

export const MAX_NAME_CHARACTERS = 20
export const MAX_NAME_BYTES = 200

export const MAX_GUEST_FRAME_BYTES = 4 * 1024
/** What is longer goes in parts. */
export const MAX_HOST_FRAME_BYTES = 200 * 1024
/** Far more than any view within the other limits. It guards against a fault in a game. */
export const MAX_VIEW_CHARACTERS = 2_000_000
export const MAX_GUEST_FRAMES_PER_SECOND = 60
/** What a link can have held back in the longest outage that it survives, at a stream's rate. */
export const MAX_GUEST_BURST_FRAMES = 600

/** Of JSON: one large part of a game's settings, and all such parts that a room holds. */
export const MAX_CONTENT_CHARACTERS = 4_000_000
export const MAX_ROOM_CONTENT_CHARACTERS = 32_000_000

export const MAX_STAND_INS = 3
/** Of content, in one answer to a stand-in. */
export const PIECE_CHARACTERS = 16_000
/** Notes between devices, each of which may cost a connection: at once, and then each second. */
export const MAX_NOTE_BURST = 120
export const MAX_NOTES_PER_SECOND = 4

export const HELLO_TIMEOUT_MS = 10_000
export const MAX_UNNAMED_LINKS = 40

export const HEARTBEAT_MS = 1000
/** A guest who hears nothing for this long starts looking for another link. */
export const SILENT_AFTER_MS = 2500
export const DROPPED_AFTER_MS = 5000
/** How long a tap waits for a link to the host. */
export const HOLD_TAP_MS = 10_000

/** A stream is published at most this often. */
export const TICK_MS = 100

/** How many cards teach a game. */
export const LESSON_CARDS = 3

export const MAX_PROGRAMME_MATCHES = 30
export const MAX_PROGRAMME_ROUNDS = 10
/** Of a programme, and of what one device offers another, in UTF-16 units. */
export const MAX_TITLE_LENGTH = 120
/** How many things one device can have on offer. */
export const MAX_GIFTS_EACH = 3

/** Characters in a tag such as `pt-BR`. */
export const MAX_LANGUAGE_TAG = 16
