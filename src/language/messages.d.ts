// Written from the English messages by `npm run messages`.
import type { Part } from './message'

export interface Messages {
  'backup-title': object
  'backup-intro': object
  'backup-save': object
  'backup-share': object
  'backup-restore': object
  'backup-working': object
  'backup-not-shared': object
  'backup-made': { file: Part }
  'backup-left-out': { count: number }
  'backup-not-made': object
  'backup-settings-title': object
  'backup-settings-body': object
  'backup-use-settings': object
  'backup-keep-mine': object
  'backup-servers-title': object
  'backup-servers-body': { servers: Part; count: number }
  'backup-use-servers': object
  'backup-added': { added: number }
  'backup-updated': { updated: number }
  'backup-added-updated': { added: number; updated: number }
  'backup-none-added': object
  'backup-nothing-new': object
  'backup-empty': object
  'backup-kept-own': object
  'backup-not-lasting': object
  'backup-not-restored': object
  'backup-not-loaded': object
  'backup-fault-unread': object
  'backup-fault-too-much': { megabytes: Part }
  'backup-fault-too-large': { megabytes: Part }
  'backup-fault-no-space': object
  'backup-fault-not-stored': object
  'backup-fault-unopened': object
  'backup-fault-empty': object
  'backup-fault-foreign': object
  'backup-fault-pack': object
  'backup-fault-encoding': { encoding: Part }
  'backup-fault-newer': object
  'backup-fault-broken': object
  'backup-fault-broken-at': { line: Part }
  'backup-fault-bad-file': { field: Part }
  'backup-fault-bad-entry': { entry: Part; field: Part }
  'backup-fault-bad-value': { entry: Part; label: Part; field: Part }
  'backup-fault-twice': { entry: Part; label: Part }
  'backup-fault-unknown': { entry: Part; kind: Part }
  'backup-label-settings': object
  'connection-pair': object
  'connection-check-mine': object
  'connection-cannot-link': object
  'connection-no-network-cure': object
  'connection-mobile-cure': object
  'connection-unreachable': object
  'connection-not-set-up': object
  'connection-no-internet': object
  'connection-slow': object
  'connection-own-slow': { host: Part }
  'connection-own-silent': { host: Part }
  'connection-site-fault': { fault: Part }
  'config-not-json': { reason: Part }
  'config-not-object': object
  'config-missing': { field: Part }
  'config-impossible': { field: Part }
  'config-bad-path': object
  'config-bad-key': object
  'config-bad-port': object
  'config-bad-host': object
  'config-bad-scheme': object
  'config-no-login': object
  'connection-tap-held': object
  'connection-lost': object
  'connection-moving': object
  'connection-waiting': object
  'connection-help': object
  'connection-leave': object
  'connection-browser-lacks': { lacks: string }
  'connection-browser-cure': object
  'connection-app-lacks': { lacks: string }
  'connection-app-cure': object
  'connection-copy-link': object
  'connection-copied': object
  'connection-not-copied': object
  'check-title': object
  'check-again': object
  'check-running': object
  'check-works': object
  'check-problem': object
  'check-untried': object
  'check-wifi': object
  'check-codes': object
  'check-camera': object
  'check-address': object
  'check-wifi-local': object
  'check-wifi-mobile': object
  'check-wifi-none': object
  'check-wifi-blocked': object
  'check-codes-good': object
  'check-codes-slow': object
  'check-codes-silent': object
  'check-codes-no-links': object
  'check-tell-owner': object
  'check-pair-instead': object
  'check-camera-good': object
  'check-camera-missing': object
  'check-camera-blocked': object
  'check-address-good': object
  'check-address-plain': object
  'check-tips': object
  'check-tip-same-wifi': object
  'check-tip-hotel': object
  'check-tip-mobile': object
  'check-tip-iphone': object
  'check-tip-allow': object
  'check-tip-turn': object
  'demo-about': object
  'demo-seating': object
  'demo-visitor': object
  'demo-mode': object
  'demo-restart': object
  'demo-screens': object
  'demo-table': object
  'demo-phone': object
  'demo-end-title': object
  'demo-end-body': object
  'demo-another': object
  'demo-again': object
  'evening-table': object
  'evening-change': object
  'evening-all-points': object
  'evening-lead': { names: Part; points: Part; count: number }
  'evening-climb': { count: number }
  'evening-points': { count: number }
  'evening-matches': { count: number }
  'evening-match': { number: Part; game: Part; weight: string }
  'evening-unknown-game': object
  'evening-full-stop': { line: Part }
  'evening-scoring': object
  'evening-by-hand': { points: Part }
  'evening-take-point': { name: Part }
  'evening-give-point': { name: Part }
  'evening-weights': object
  'evening-weight-none': object
  'evening-weight-once': object
  'evening-weight-double': object
  'evening-reset': object
  'evening-no-points': object
  'evening-changes-seen': object
  'evening-was-reset': object
  'evening-point-given': { name: Part }
  'evening-point-taken': { name: Part }
  'evening-weighed': { number: Part; game: Part; weight: string }
  'evening-weighed-unknown': { weight: string }
  'evening-undone': { change: Part }
  'evening-winner': { name: Part }
  'evening-two-winners': { names: Part }
  'evening-winners': { count: number }
  'finale-result': object
  'finale-podium': object
  'finale-rest': object
  'finale-awards': object
  'finale-own': { place: Part; count: number }
  'finale-own-joint': { place: Part; count: number }
  'finale-empty': object
  'finale-empty-hint': object
  'finale-comeback': object
  'finale-climb': { from: Part; to: Part }
  'finale-save-picture': object
  'finale-save-csv': object
  'finale-no-picture': object
  'finale-play-on': object
  'finale-new': object
  'finale-new-title': object
  'finale-new-body': object
  'records-evenings': object
  'records-none': object
  'records-damaged': { count: number }
  'records-players': { count: number }
  'records-own': { place: Part }
  'records-save-csv': object
  'records-deleted': { date: Part }
  'evening-row': object
  'farewell-locked-title': object
  'farewell-locked': object
  'farewell-declined-title': object
  'farewell-declined': object
  'farewell-room-full-title': object
  'farewell-room-full': { players: number; spectators: number }
  'farewell-removed-title': object
  'farewell-removed': object
  'farewell-left-title': object
  'farewell-left': object
  'farewell-closed-title': object
  'farewell-closed': object
  'farewell-lost-title': object
  'farewell-lost': object
  'farewell-replaced-title': object
  'farewell-replaced': object
  'farewell-seat-given-title': object
  'farewell-seat-given': object
  'farewell-wrong-room-title': object
  'farewell-wrong-room': object
  'farewell-name-empty-title': object
  'farewell-name-empty': object
  'farewell-name-too-long-title': object
  'farewell-name-too-long': { characters: number }
  'farewell-guest-outdated-title': object
  'farewell-guest-outdated': object
  'farewell-host-outdated-title': object
  'farewell-host-outdated': object
  'farewell-cut-off-title': object
  'farewell-malformed': object
  'farewell-oversized': object
  'farewell-flooding': object
  'file-note-at': { places: Part; note: Part }
  'file-place-first': { at: Part; kind: string }
  'file-place-next': { at: Part; kind: string }
  'file-places-more': { digits: Part; count: number }
  'file-more-warnings': { digits: Part }
  'file-is-xls': object
  'file-is-zip': object
  'file-is-pdf': object
  'file-is-rtf': object
  'file-is-picture': object
  'file-is-markup': object
  'file-is-yaml': object
  'file-is-translations': object
  'file-is-program': object
  'file-is-backup': object
  'file-is-pack': object
  'file-is-word-list': object
  'file-newer': object
  'file-unopened': object
  'file-too-large': object
  'file-unpacks-large': object
  'file-link-damaged': object
  'file-no-reader': object
  'file-one-at-a-time': object
  'file-json-mistake': object
  'file-json-deep': object
  'file-json-repeats': object
  'file-workbook-damaged': object
  'file-far-cells': object
  'file-cover-sheet': { name: Part }
  'file-sheet-left': { name: Part }
  'file-date-cell': object
  'file-name-missing': object
  'file-name-long': { count: number }
  'file-text-long': { text: Part; count: number }
  'file-is-utf32': object
  'file-damaged': { encoding: Part }
  'file-not-text': { encoding: Part }
  'file-other-encoding': { encoding: Part }
  'file-choose-encoding': object
  'file-wrong-encoding': object
  'file-encoding-label': object
  'file-encoding': { encoding: string }
  'gift-to-all': object
  'gift-to-host': object
  'gift-reading': object
  'gift-none': object
  'gift-on-offer': object
  'gift-offer': object
  'gift-offer-named': { name: Part }
  'gift-take-back': object
  'gift-take-back-named': { name: Part }
  'gift-keep': object
  'gift-decline': object
  'gift-coming': object
  'gift-lost': { name: Part }
  'gift-damaged': { name: Part }
  'help-title': object
  'help-host': { game: Part }
  'help-host-hint': object
  'help-demo-hint': object
  'help-no-game': object
  'hosting-play': object
  'hosting-play-about': object
  'hosting-one-phone': object
  'hosting-open': object
  'hosting-table': object
  'hosting-table-about': object
  'hosting-use-table': object
  'hosting-opening': object
  'hosting-no-links': object
  'hosting-running': { code: Part }
  'hosting-saved': { code: Part; count: number }
  'hosting-saved-ago': { code: Part; age: Part; count: number }
  'hosting-replaces': object
  'hosting-reopen': object
  'hosting-discard': object
  'hosting-discard-title': object
  'hosting-discard-body': object
  'hosting-fault-other-tab': object
  'hosting-fault-none': object
  'hosting-fault-damaged': object
  'hosting-fault-newer': object
  'hosting-fault-no-worker': object
  'hosting-not-loaded': object
  'offline-preparing': object
  'offline-ready': object
  'offline-insecure': object
  'offline-refused': object
  'offline-interrupted': object
  'offline-in-app': object
  'offline-a-week': object
  'pwa-update-ready': object
  'pwa-update-keeps': object
  'pwa-update-failed': object
  'install-title': object
  'install-starts-empty': object
  'install-ios-share': object
  'install-ios-add': object
  'install-ios-open': object
  'install-mac-menu': object
  'install-mac-add': object
  'install-mac-open': object
  'install-android-menu': object
  'install-android-add': object
  'install-firefox-add': object
  'install-firefox-bookmark': object
  'join-scan': object
  'join-watch': object
  'join-watch-hint': object
  'join-submit': object
  'join-offline': object
  'join-offline-how': object
  'join-watcher': object
  'join-code-empty': object
  'join-code-wrong': { count: number }
  'join-scan-title': object
  'join-scan-hint': object
  'join-scan-foreign': object
  'join-scan-pairing': object
  'join-looking': { code: Part }
  'join-still-trying': object
  'join-stop': object
  'join-has-company': object
  'join-scan-cards': object
  'join-no-room': { code: Part }
  'join-no-internet': object
  'join-slow': object
  'join-are-you': { name: Part }
  'join-seat-here': { name: Part; code: Part }
  'join-rejoin': { name: Part }
  'join-as-new': object
  'join-were-in': { code: Part }
  'join-forget-seat': { name: Part }
  'join-forget-title': object
  'join-forget-body': object
  'join-forget': object
  'join-not-loaded': object
  'join-what-works': object
  'join-no-phone': object
  'session-not-saved': object
  'session-restarted': object
  'session-leave-title': object
  'session-leave-body': object
  'session-close-title': object
  'session-close-body': object
  'session-move-body': object
  'kit-ready': object
  'kit-go-on': object
  'kit-more': object
  'kit-rules': { game: Part }
  'kit-show-totals': object
  'kit-play-again': object
  'kit-end-match': object
  'kit-to-lobby': object
  'kit-waiting-next': { name: Part; who: string }
  'kit-scoreboard': object
  'kit-scores': object
  'kit-continued': { label: Part }
  'kit-player': object
  'kit-points': object
  'kit-total': object
  'kit-left': object
  'lesson-progress': { game: Part; card: Part; cards: Part }
  'lesson-speaker': { who: Part }
  'lesson-quote': { says: Part }
  'lesson-spoken': { title: Part; text: Part }
  'lesson-skip': object
  'lesson-play': object
  'lesson-waiting': { name: Part; who: string }
  'lobby-game': object
  'lobby-up-next': object
  'lobby-choose': object
  'lobby-plan': object
  'lobby-about': object
  'lobby-setting-out': { game: Part }
  'lobby-not-loaded': { game: Part }
  'lobby-unknown-game': object
  'lobby-no-game': object
  'lobby-watchers': { names: Part }
  'lobby-watcher-count': { count: number }
  'lobby-you-watch': object
  'lobby-no-phone': object
  'lobby-add-bot': object
  'lobby-free-seat': object
  'lobby-bot-names': object
  'lobby-start': object
  'lobby-needs-more': { game: Part; count: number }
  'lobby-carries-on': { count: number }
  'lobby-awake-host': object
  'lobby-awake-play': object
  'lobby-waiting-update': object
  'lobby-waiting-choose': { name: Part; who: string }
  'lobby-waiting-start': { name: Part; who: string }
  'lobby-waiting-end': { name: Part; who: string }
  'lobby-out-outdated': { game: Part; count: number; names: Part; who: string }
  'lobby-out-phoneless': { game: Part; count: number; names: Part; who: string }
  'lobby-out-extra': { game: Part; max: number; count: number; names: Part; who: string }
  'lobby-invitation': object
  'lobby-code': object
  'lobby-qr': object
  'lobby-how-to-join': object
  'lobby-locked': object
  'lobby-link-coming': object
  'lobby-copied': object
  'lobby-not-copied': object
  'lobby-share': object
  'lobby-share-text': { code: Part }
  'lobby-pair-title': object
  'lobby-pair-how': object
  'lobby-host-offline': object
  'lobby-code-fails': { code: Part }
  'lobby-alone-title': object
  'lobby-alone-how': object
  'lobby-add-people': object
  'lobby-nobody-joins': { code: Part }
  'lobby-wifi': object
  'lobby-wifi-about': object
  'lobby-wifi-name': object
  'lobby-wifi-password': object
  'lobby-wifi-password-hint': object
  'lobby-wifi-no-name': object
  'lobby-wifi-show': object
  'lobby-wifi-hide': object
  'lobby-wifi-qr': object
  'lobby-wifi-first': { name: Part }
  'moving-move': object
  'moving-title': object
  'moving-about': object
  'moving-nobody': object
  'moving-battery': object
  'moving-waiting': { name: Part }
  'moving-keep': object
  'moving-stayed': { name: Part }
  'moving-moved': { name: Part; where: string }
  'moving-ask-title': object
  'moving-ask-body': object
  'moving-ask-awake': object
  'moving-accept': object
  'moving-fetching': object
  'moving-offer': object
  'moving-carry-on': object
  'moving-others-can': { names: Part; count: number }
  'moving-alone': object
  'moving-scan': object
  'moving-carried-on': { name: Part; where: string }
  'moving-two-rooms': object
  'moving-join-that': object
  'moving-join-title': object
  'moving-join-body': object
  'moving-join-them': object
  'moving-rejoined': { name: Part; where: string }
  'moving-got-it': object
  'pairing-guest-title': object
  'pairing-preparing': object
  'pairing-preparing-how': object
  'pairing-show': object
  'pairing-show-how': object
  'pairing-got-code': object
  'pairing-linking': object
  'pairing-linked': object
  'pairing-wifi-first': object
  'pairing-wifi-first-how': object
  'pairing-show-new': object
  'pairing-no-network': object
  'pairing-host-title': object
  'pairing-scan': object
  'pairing-scan-how': object
  'pairing-answering': object
  'pairing-answer': object
  'pairing-answer-how': object
  'pairing-count': { count: number }
  'pairing-host-unheard': object
  'pairing-refused': { reason: string }
  'pairing-qr': object
  'pairing-copy': object
  'pairing-copied': object
  'pairing-paste': object
  'pairing-help': object
  'pairing-mobile-title': object
  'pairing-show-anyway': object
  'pairing-mobile-own': object
  'pairing-mobile-host': object
  'pairing-not-copied': { code: Part }
  'pairing-code': object
  'pairing-use': object
  'pairing-paste-first': object
  'scanned-foreign': object
  'scanned-damaged': object
  'scanned-newer': object
  'scanned-older': object
  'scanned-join-link': object
  'scanned-guests-code': object
  'scanned-hosts-code': object
  'scanned-not-mine': object
  'scanned-other-room': object
  'scanned-used': object
  'camera-try': object
  'camera-flip': object
  'camera-refused': object
  'camera-missing': object
  'camera-busy': object
  'camera-withheld': object
  'camera-insecure': object
  'people-title': object
  'people-none': object
  'people-players': object
  'people-spectators': object
  'people-removed': object
  'people-options': { name: Part }
  'people-rename': { name: Part }
  'people-new-name': object
  'people-remove': { name: Part }
  'people-remove-title': { name: Part }
  'people-remove-body': object
  'people-remove-body-device': object
  'people-let-back': object
  'people-let-back-name': { name: Part }
  'people-can-rejoin': { name: Part }
  'people-table': object
  'people-note-dropped': object
  'people-note-outdated': object
  'people-note-sitting-out': object
  'people-note-you': object
  'people-note-host': object
  'people-note-remote': object
  'people-note-easier': object
  'people-note-carried': { name: Part }
  'people-note-no-phone': object
  'people-note-bot': object
  'people-note-watching': object
  'people-note-waiting': object
  'people-give-remote': { name: Part }
  'people-take-remote': { name: Part }
  'people-remote-hint': object
  'people-add-title': object
  'people-add-here': { games: Part }
  'people-add-elsewhere': { games: Part }
  'people-add-name': object
  'people-add': object
  'people-add-asked': { name: Part }
  'people-bring-here': { name: Part }
  'people-bring-elsewhere': { name: Part }
  'people-sits-out': { name: Part }
  'people-large': { name: Part }
  'people-large-hint': object
  'people-language': { name: Part }
  'people-language-same': object
  'people-plays-on': { name: Part }
  'people-phone': { name: Part }
  'people-easier': { name: Part }
  'people-easier-hint': object
  'people-lock': object
  'people-lock-hint': object
  'people-ask-first': object
  'people-ask-first-hint': object
  'people-turned-away': { name: Part; who: string }
  'people-wants-in': { name: Part }
  'people-wants-name': { was: Part; name: Part }
  'people-more-requests': { count: number }
  'people-allow': object
  'people-let-in': object
  'people-refuse': object
  'people-name-waits': { name: Part; who: string }
  'people-hand-seat': object
  'people-hand-hint': { seat: Part }
  'people-hand-to': { name: Part }
  'people-hand-title': { seat: Part; name: Part }
  'people-hand-body': { seat: Part }
  'people-hand-secrets': object
  'people-hand': object
  'people-hand-and-deal': object
  'people-are-you': { seat: Part }
  'people-that-dropped': object
  'people-are-you-one': object
  'people-those-dropped': object
  'people-i-am': { seat: Part }
  'people-i-am-new': object
  'people-not-me': object
  'people-waiting-seat': { seat: Part; name: Part; who: string }
  'people-claims': { name: Part; seat: Part }
  'people-claim-secrets': object
  'people-give-seat': object
  'people-give-and-deal': object
  'programme-title': object
  'programme-intro': object
  'programme-none': object
  'programme-own': object
  'programme-add': { game: Part }
  'programme-not-loaded': object
  'programme-rest': { count: number }
  'programme-rest-timed': { count: number; minutes: number }
  'programme-drop': object
  'programme-drop-title': object
  'programme-drop-body': object
  'programme-drop-action': object
  'programme-unknown-game': object
  'programme-status-playing': object
  'programme-status-played': object
  'programme-status-skipped': object
  'programme-done': { count: number }
  'programme-earlier': { number: Part; game: Part }
  'programme-later': { number: Part; game: Part }
  'programme-set-up': { number: Part; game: Part }
  'programme-skip': { number: Part; game: Part }
  'programme-put-back': { number: Part; game: Part }
  'programme-rounds-hint': object
  'programme-ready-made': object
  'programme-name-quick': object
  'programme-name-good': object
  'programme-name-long': object
  'programme-minutes': { count: number }
  'programme-fit': { games: Part }
  'programme-fit-nobody': object
  'programme-too-many': { game: Part; count: number }
  'programme-needs-sensors': { game: Part; count: number }
  'programme-needs-players': { game: Part; count: number }
  'programme-needs-devices': { game: Part; count: number }
  'programme-save': object
  'programme-empty': object
  'programme-save-title': object
  'programme-save-name': object
  'programme-save-hint': object
  'programme-unnamed': object
  'programme-replace-title': { name: Part }
  'programme-replace': object
  'programme-saved': { name: Part }
  'programme-saved-here': object
  'programme-contents': { count: number; games: Part }
  'programme-delete': { name: Part }
  'programme-deleted': { name: Part }
  'programme-damaged': { count: number }
  'programme-row': object
  'programme-so-far': object
  'programme-result': object
  'programme-no-points': object
  'programme-up-next': object
  'programme-finale': object
  'programme-over': object
  'programme-last': object
  'programme-then': { game: Part }
  'programme-then-more': { game: Part; count: number }
  'programme-skip-next': object
  'room-lobby': object
  'room-finale': object
  'room-watching': object
  'room-title': { code: Part }
  'room-invite': object
  'room-invite-title': object
  'room-full-screen': object
  'room-leave-full-screen': object
  'room-menu': object
  'room-one-moment': object
  'room-finding-seat': object
  'room-at-door': object
  'room-locked-out': object
  'room-loading-game': { game: Part }
  'room-pause': object
  'room-resume': object
  'room-paused': object
  'room-clock-waits': object
  'room-waiting-resume': { name: Part; who: string }
  'room-playing-in': { seconds: Part }
  'room-end-game': object
  'room-end-game-title': object
  'room-end-game-body': object
  'room-end-evening': object
  'room-end-evening-title': object
  'room-end-evening-body': object
  'room-sit-out': object
  'room-sit-out-hint': object
  'room-your-name': object
  'room-change-name': object
  'room-name-asked': object
  'room-programme': object
  'room-share': object
  'room-on-device': object
  'room-switch-effects': object
  'room-switch-music': object
  'room-switch-speech': object
  'room-switch-vibration': object
  'room-close': object
  'room-leave': object
  'room-deal-title': object
  'room-deal-dropped': { names: Part; count: number }
  'room-deal-all-back': object
  'room-deal-in': object
  'room-deal-without': object
  'room-pair-once': { names: Part }
  'room-pair-each': { names: Part; count: number }
  'room-pair-again': object
  'room-others-went-on': object
  'room-join-theirs': object
  'room-update-host': { game: Part }
  'room-update-here': { game: Part }
  'room-update-part': { game: Part; part: Part }
  'room-update-both': object
  'room-update': object
  'room-update-failed': object
  'room-said-lobby': object
  'room-said-playing': object
  'room-said-remote': { name: Part; who: string }
  'room-said-joined': { names: Part; count: number }
  'room-refusal-host-only': object
  'room-refusal-not-steering': object
  'room-refusal-unanswered': object
  'room-refusal-missing-content': object
  'room-refusal-bad-action': object
  'room-refusal-bad-settings': object
  'room-refusal-unknown-game': object
  'room-refusal-no-game': object
  'room-refusal-in-match': object
  'room-refusal-too-few-players': object
  'room-refusal-room-full': { seats: number }
  'room-refusal-programme-full': { matches: number }
  'room-refusal-name-empty': object
  'room-refusal-name-too-long': { characters: number }
  'room-refusal-name-set': object
  'room-refusal-locked': object
  'room-refusal-holds-card': object
  'room-refusal-no-such-seat': object
  'room-refusal-seat-not-dropped': object
  'room-refusal-not-their-seat': object
  'room-refusal-knows-secret': object
  'room-refusal-cannot-host': object
  'room-refusal-moving': object
  'room-refusal-game-error': object
  'room-refused': object
  'test-title': object
  'test-intro': object
  'test-intro-more': object
  'test-start': object
  'test-step': { step: Part; steps: Part }
  'test-skipped': object
  'test-problems': { titles: Part }
  'test-result': object
  'test-tried-good': object
  'test-all-good': object
  'test-skip': object
  'test-last-checks': object
  'test-again': object
  'test-broke-off': object
  'test-motion': object
  'test-sound': object
  'test-keyboard': object
  'test-link': object
  'test-hosting': object
  'test-awake': object
  'test-storage': object
  'test-camera-hint': object
  'test-camera-allow': object
  'test-camera-question': object
  'test-camera-read': object
  'test-camera-good': object
  'test-camera-dark': object
  'test-camera-scrambled': object
  'test-motion-hint': object
  'test-motion-try': object
  'test-motion-asking': object
  'test-motion-shake': object
  'test-motion-nothing': object
  'test-motion-good': object
  'test-motion-weak': object
  'test-motion-slow': object
  'test-motion-missing': object
  'test-motion-denied': object
  'test-motion-insecure': object
  'test-switched-off': object
  'test-effects-hint': object
  'test-effects-play': object
  'test-effects-question': object
  'test-effects-heard': object
  'test-effects-unheard': object
  'test-speech-hint': object
  'test-speech-play': object
  'test-speech-sample': object
  'test-speech-question': object
  'test-speech-heard': object
  'test-speech-unheard': object
  'test-keyboard-words': object
  'test-keyboard-type': { words: Part }
  'test-keyboard-hint': object
  'test-keyboard-give-up': object
  'test-keyboard-good': object
  'test-keyboard-zooms': object
  'test-keyboard-covers': object
  'test-keyboard-failed': object
  'test-link-good': object
  'test-link-no-spare': object
  'test-link-failed': object
  'test-hosting-good': object
  'test-hosting-failed': object
  'test-awake-good': object
  'test-awake-failed': object
  'test-storage-failed': object
  'test-storage-good': { offline: Part; state: string }
  'test-copy': object
  'test-copied': object
  'test-not-copied': object
  'test-report-private': object
  'test-report-title': { version: Part }
  'test-report-window': { size: Part }
  'test-report-line': { title: Part; verdict: Part }
  'test-report-browser': { system: string; browser: string }
  'test-report-place': { device: Part; place: string }
  'test-report-samsung': object
  'settings-you': object
  'settings-name-hint': object
  'settings-name-too-long': { count: number }
  'settings-theme': object
  'settings-theme-system': object
  'settings-theme-dark': object
  'settings-theme-light': object
  'settings-large': object
  'settings-large-hint': object
  'settings-sound': object
  'settings-effects-hint': object
  'settings-music-hint': object
  'settings-speech-hint': object
  'settings-speech-on': object
  'settings-vibration-hint': object
  'settings-no-vibration': object
  'settings-test': object
  'settings-test-hint': object
  'settings-storage': object
  'settings-kept': object
  'settings-may-clear': object
  'settings-ask-to-keep': object
  'settings-declined': object
  'settings-delete': object
  'settings-leave-first': object
  'settings-delete-title': object
  'settings-delete-body': object
  'settings-delete-all': object
  'settings-deleted': object
  'settings-connection': object
  'servers-of-site': object
  'servers-own': object
  'servers-own-at': { host: Part }
  'servers-title': object
  'servers-reset': object
  'servers-address': object
  'servers-address-hint': object
  'servers-key': object
  'servers-relays': object
  'servers-relays-hint': object
  'servers-test': object
  'servers-testing': object
  'servers-bad-address': object
  'servers-needs-https': object
  'servers-too-many': object
  'servers-too-long': object
  'servers-line': { line: Part; problem: Part }
  'servers-all-answer': object
  'servers-silent': { servers: Part }
  'button-back': object
  'button-delete': object
  'button-done': object
  'button-next': object
  'button-no': object
  'button-not-now': object
  'button-remove': object
  'button-save': object
  'button-undo': object
  'button-yes': object
  'number-decrease': { label: Part }
  'number-increase': { label: Part }
  'number-range': { min: Part; max: Part; value: Part }
  'number-range-steps': { min: Part; max: Part; step: Part; value: Part }
  'presence-dropped': object
  'presence-gone': object
  'someone': object
  'names-others': { count: number }
  'waiting-for': { names: Part; who: string }
  'ordinal': { place: number }
  'moment-ago': object
  'link-copied': object
  'link-not-copied': object
  'whisper-warning': object
  'shelf-built-in': object
  'shelf-others-fine': object
  'shelf-delete-damaged': object
  'shelf-no-undo': object
  'shelf-copy': object
  'shelf-copied': { name: Part }
  'shelf-deleted': { name: Part }
  'shelf-redo': object
  'shelf-both-kept': { name: Part }
  'shelf-unsaved': object
  'shelf-close-anyway': object
  'shelf-choose-file': object
  'shelf-preview-first': object
  'shelf-paste': object
  'shelf-preview': object
  'shelf-reading': object
  'shelf-go-back': object
  'shelf-paste-first': object
  'shelf-still-reading': object
  'shelf-nothing-read': object
  'shelf-mend-name': object
  'shelf-export': object
  'shelf-link': object
  'shelf-share-link': object
  'shelf-share-file': object
  'shelf-own-file': object
  'shelf-own-file-use': object
  'shelf-spreadsheet': object
  'shelf-download': { form: Part }
  'shelf-share': { form: Part }
  'solo-opening': object
  'solo-quit-title': object
  'solo-quit-body': object
  'solo-quit': object
  'page-title': object
  'needs-javascript': object
  'old-browser-title': object
  'old-browser-advice': object
  'old-browser-needs': { safari: Part; chrome: Part; firefox: Part; samsung: Part }
  'old-browser-no-phone': object
  'not-started-title': object
  'not-started-advice': object
  'home-tagline': object
  'home-games': object
  'home-player-range': { min: Part; max: Part }
  'home-host': object
  'home-join': object
  'home-one-phone': object
  'home-one-phone-hint': object
  'home-demo': object
  'home-demo-hint': object
  'home-solo': object
  'home-solo-game': { game: Part }
  'home-solo-hint': { game: Part }
  'home-more': object
  'home-records': object
  'home-settings': object
  'language': object
  'language-now': { name: Part }
  'language-honesty': object
  'language-not-loaded': object
  'fault-title': object
  'fault-crash': object
  'fault-load': object
  'storage-trouble-missing': object
  'storage-trouble-full': object
  'storage-trouble-failed': object
  'button-cancel': object
  'button-close': object
  'button-dismiss': object
  'button-go-home': object
  'button-reload': object
  'button-try-again': object
  'joust-title': object
  'joust-tagline': object
  'joust-mode-heading': { mode: Part }
  'joust-mode-death-count': object
  'joust-line-death-count': object
  'joust-brief-death-count': object
  'joust-mode-classic': object
  'joust-line-classic': object
  'joust-brief-classic': object
  'joust-mode-roles': object
  'joust-line-roles': object
  'joust-brief-roles': object
  'joust-mode-king': object
  'joust-line-king': object
  'joust-brief-king': object
  'joust-mode-domination': object
  'joust-line-domination': object
  'joust-brief-domination': { points: Part }
  'joust-mode-werewolf': object
  'joust-line-werewolf': object
  'joust-brief-werewolf': object
  'joust-mode-traitors': object
  'joust-line-traitors': object
  'joust-brief-traitors': object
  'joust-mode-zombies': object
  'joust-line-zombies': object
  'joust-brief-zombies': object
  'joust-mode-swapper': object
  'joust-line-swapper': object
  'joust-brief-swapper': object
  'joust-mode-duels': object
  'joust-line-duels': object
  'joust-brief-duels': object
  'joust-mode-tournament': object
  'joust-line-tournament': object
  'joust-brief-tournament': object
  'joust-mode-shuffle': object
  'joust-line-shuffle': object
  'joust-brief-shuffle': object
  'joust-team-hearts': object
  'joust-team-spades': object
  'joust-team-diamonds': object
  'joust-team-clubs': object
  'joust-humans': object
  'joust-wolves': object
  'joust-zombies': object
  'joust-sides': object
  'joust-kings': { names: Part; count: number }
  'joust-kings-lost': { teams: Part; count: number }
  'joust-king-you': object
  'joust-king-fallen': object
  'joust-king-you-fell': object
  'joust-take-base': object
  'joust-holds-base': { team: Part }
  'joust-holds-bases': { team: Part; count: number }
  'joust-points': object
  'joust-bases': object
  'joust-points-of': { points: Part; goal: Part }
  'joust-base': { number: Part }
  'joust-base-here': { number: Part }
  'joust-base-cut-off': object
  'joust-base-free': object
  'joust-patches': object
  'joust-patch-held': object
  'joust-patch-take': object
  'joust-wolves-hidden': object
  'joust-wolves-shown': { names: Part; count: number }
  'joust-traitors-hidden': object
  'joust-humans-left': { count: number }
  'joust-zombie-you': object
  'joust-cross-to': { team: Part }
  'joust-fight-for': { team: Part }
  'joust-duel': { number: Part; total: Part; name: Part; rival: Part }
  'joust-duel-last': object
  'joust-fight': { name: Part }
  'joust-wins': { count: number }
  'joust-queue-you': object
  'joust-queue-place': { place: number }
  'joust-queue': object
  'joust-queue-next': object
  'joust-wins-label': object
  'joust-final': object
  'joust-semi-finals': object
  'joust-quarter-finals': object
  'joust-stage': { number: Part }
  'joust-bye-you': object
  'joust-through': object
  'joust-bye': object
  'joust-bout-lost': object
  'joust-round-of': { round: Part; total: Part }
  'joust-next-mode': { mode: Part }
  'joust-safety-space': object
  'joust-safety-grip': object
  'joust-safety-hand': object
  'joust-your-team': { team: Part }
  'joust-easier': object
  'joust-auto-lock': object
  'joust-you-ready': object
  'joust-or-shake': object
  'joust-shake': { round: Part }
  'joust-sitting-out': object
  'joust-need-ready': { count: number }
  'joust-deal-teams': object
  'joust-draw-mode': object
  'joust-to-lobby': object
  'joust-finish-early': object
  'joust-finish-title': object
  'joust-finish-body': object
  'joust-finish-now': object
  'joust-players': object
  'joust-status-waiting': object
  'joust-status-ready': object
  'joust-status-watching': object
  'joust-status-away': object
  'joust-away-for': { seconds: Part }
  'joust-dropped': object
  'joust-gone': object
  'joust-dead': object
  'joust-deaths-label': object
  'joust-base-this': { number: Part }
  'joust-bases-so-far': { count: number }
  'joust-base-none': object
  'joust-base-wanted': object
  'joust-base-stop': object
  'joust-base-screen': object
  'joust-base-phone': object
  'joust-meter-try': object
  'joust-meter-move': object
  'joust-meter': object
  'joust-meter-good': object
  'joust-meter-warning': object
  'joust-meter-danger': object
  'joust-limit-slow': object
  'joust-limit-fast': object
  'joust-sensor-asking': object
  'joust-sensor-on': object
  'joust-sensor-missing': { as: string }
  'joust-sensor-denied': { as: string }
  'joust-sensor-insecure': { as: string }
  'joust-cure-missing': object
  'joust-cure-denied': object
  'joust-cure-insecure': object
  'joust-cure-in-app': object
  'joust-get-set': object
  'joust-fight-in': { seconds: Part }
  'joust-fast': object
  'joust-slow': object
  'joust-standing': { count: number }
  'joust-health': { health: Part }
  'joust-death-count': { count: number }
  'joust-player-label': object
  'joust-wait-turn': object
  'joust-watching': object
  'joust-unfelt': object
  'joust-round-over': object
  'joust-time-up': object
  'joust-half-minute': object
  'joust-standoff': object
  'joust-walk-away': object
  'joust-out': object
  'joust-beaten': object
  'joust-respawn-in': { seconds: Part }
  'joust-respawn-call': object
  'joust-step-aside': object
  'joust-still-standing': { count: number }
  'joust-round-begins': { round: Part; total: Part }
  'joust-round-scored': object
  'joust-died': object
  'joust-back-in': object
  'joust-demo-move': object
  'joust-demo-drag': object
  'joust-demo-jolt': object
  'joust-role-beast': object
  'joust-power-beast': object
  'joust-role-beastHunter': object
  'joust-power-beastHunter': object
  'joust-role-angel': object
  'joust-power-angel': object
  'joust-role-ironclad': object
  'joust-power-ironclad': object
  'joust-role-berserker': object
  'joust-power-berserker': object
  'joust-role-ninja': object
  'joust-power-ninja': object
  'joust-role-vampire': object
  'joust-power-vampire': object
  'joust-role-zombie': object
  'joust-power-zombie': object
  'joust-role-villager': object
  'joust-power-villager': object
  'joust-role-troll': object
  'joust-power-troll': object
  'joust-role-siblings': object
  'joust-power-siblings': object
  'joust-role-bodyguard': object
  'joust-power-bodyguard': object
  'joust-role-executioner': object
  'joust-power-executioner': object
  'joust-role-survivor': object
  'joust-power-survivor': object
  'joust-role-masochist': object
  'joust-power-masochist': object
  'joust-role-vulture': object
  'joust-power-vulture': object
  'joust-role-none': object
  'joust-power-none': object
  'joust-hunt': { name: Part }
  'joust-sibling': { name: Part }
  'joust-guard': { name: Part }
  'joust-target': { name: Part }
  'joust-allies': { name: Part }
  'joust-part-king': object
  'joust-part-human': object
  'joust-part-wolf': object
  'joust-part-zombie': object
  'joust-part-loyal': object
  'joust-part-traitor': object
  'joust-aim-human': object
  'joust-aim-wolf': object
  'joust-aim-loyal': object
  'joust-aim-traitor': object
  'joust-show-role': object
  'joust-hide-role': object
  'joust-show-side': object
  'joust-hide-side': object
  'joust-card-secret': object
  'joust-card-remember': object
  'joust-card-new-side': object
  'joust-card-new-role': object
  'joust-power': object
  'joust-power-on': object
  'joust-target-label': object
  'joust-lesson-still': object
  'joust-lesson-still-text': object
  'joust-lesson-jostle': object
  'joust-lesson-jostle-text': object
  'joust-lesson-outlast': object
  'joust-lesson-outlast-text': object
  'joust-how-aim': { level: string }
  'joust-how-music': object
  'joust-how-music-text': object
  'joust-how-modes': object
  'joust-how-standoff': object
  'joust-how-points': object
  'joust-how-roles': object
  'joust-how-roles-text': object
  'joust-how-notes': object
  'joust-how-away': object
  'joust-how-sound': object
  'joust-how-undo': object
  'joust-how-credits': object
  'joust-round-tie': object
  'joust-round-players': { names: Part; count: number }
  'joust-round-team': { team: Part }
  'joust-round-side': { side: string }
  'joust-round-loser': { name: Part }
  'joust-match-player': { name: Part }
  'joust-match-team': { team: Part }
  'joust-match-shared': { names: Part; count: number }
  'joust-match-all': object
  'joust-match-none': object
  'joust-scores-after': { round: Part }
  'joust-deaths': object
  'joust-all-deaths': object
  'joust-round': { round: Part }
  'joust-team-points': object
  'joust-teams-level': { scores: Part }
  'joust-from-bases': { count: number }
  'joust-champion': object
  'joust-finalist': object
  'joust-semi-finalist': object
  'joust-out-in-stage': { number: Part }
  'joust-award-steady': object
  'joust-award-figure': { count: number; deaths: number }
  'joust-setup': object
  'joust-mode': object
  'joust-from-players': { count: number }
  'joust-from-players-base': { count: number }
  'joust-needs-players': { mode: Part; count: number; players: Part }
  'joust-pool': object
  'joust-pool-last': object
  'joust-pool-larger': { modes: Part }
  'joust-rounds': object
  'joust-duration': object
  'joust-duration-unit': object
  'joust-sensitivity': object
  'joust-sensitivity-hint': object
  'joust-level-low': object
  'joust-level-medium': object
  'joust-level-high': object
  'joust-level-extreme': object
  'joust-level-one-shot': object
  'joust-teams': object
  'joust-teams-off': object
  'joust-lineup': object
  'joust-team-of': { name: Part }
  'joust-shuffle-teams': object
  'joust-uneven': { a: Part; b: Part; c: Part; d: Part; teams: number }
  'joust-deck': object
  'joust-deck-last': object
  'joust-deck-hunter': object
  'joust-deck-siblings': { count: number }
  'joust-deck-frail': { roles: Part }
  'joust-round-count': { count: number }
  'joust-timed-rounds': { count: number; seconds: Part }
  'joust-team-count': { count: number }
  'joust-sensitivity-is': { level: string }
  'joust-refusal-too-few-ready': object
  'joust-refusal-too-few-for-mode': object
  'joust-refusal-one-team': object
  'joust-refusal-not-playing': object
  'joust-refusal-no-roles': object
  'joust-refusal-no-base': object
  'joust-refusal-bases-full': object
  'joust-refusal-no-other-mode': object
  'spyfall-title': object
  'spyfall-tagline': object
  'spyfall-packs-link': object
  'spyfall-cards-offer': object
  'place-bathroom': object
  'place-bedroom': object
  'place-birthday-party': object
  'place-bus': object
  'place-forest': object
  'place-kitchen': object
  'place-moon': object
  'place-swimming-pool': object
  'place-zoo': object
  'place-airplane': object
  'place-airplane-1': object
  'place-airplane-2': object
  'place-airplane-3': object
  'place-airplane-4': object
  'place-airplane-5': object
  'place-airplane-6': object
  'place-airplane-7': object
  'place-bank': object
  'place-bank-1': object
  'place-bank-2': object
  'place-bank-3': object
  'place-bank-4': object
  'place-bank-5': object
  'place-bank-6': object
  'place-bank-7': object
  'place-beach': object
  'place-beach-1': object
  'place-beach-2': object
  'place-beach-3': object
  'place-beach-4': object
  'place-beach-5': object
  'place-beach-6': object
  'place-beach-7': object
  'place-casino': object
  'place-casino-1': object
  'place-casino-2': object
  'place-casino-3': object
  'place-casino-4': object
  'place-casino-5': object
  'place-casino-6': object
  'place-casino-7': object
  'place-circus': object
  'place-circus-1': object
  'place-circus-2': object
  'place-circus-3': object
  'place-circus-4': object
  'place-circus-5': object
  'place-circus-6': object
  'place-circus-7': object
  'place-hospital': object
  'place-hospital-1': object
  'place-hospital-2': object
  'place-hospital-3': object
  'place-hospital-4': object
  'place-hospital-5': object
  'place-hospital-6': object
  'place-hospital-7': object
  'place-hotel': object
  'place-hotel-1': object
  'place-hotel-2': object
  'place-hotel-3': object
  'place-hotel-4': object
  'place-hotel-5': object
  'place-hotel-6': object
  'place-hotel-7': object
  'place-military-base': object
  'place-military-base-1': object
  'place-military-base-2': object
  'place-military-base-3': object
  'place-military-base-4': object
  'place-military-base-5': object
  'place-military-base-6': object
  'place-military-base-7': object
  'place-movie-studio': object
  'place-movie-studio-1': object
  'place-movie-studio-2': object
  'place-movie-studio-3': object
  'place-movie-studio-4': object
  'place-movie-studio-5': object
  'place-movie-studio-6': object
  'place-movie-studio-7': object
  'place-ocean-liner': object
  'place-ocean-liner-1': object
  'place-ocean-liner-2': object
  'place-ocean-liner-3': object
  'place-ocean-liner-4': object
  'place-ocean-liner-5': object
  'place-ocean-liner-6': object
  'place-ocean-liner-7': object
  'place-passenger-train': object
  'place-passenger-train-1': object
  'place-passenger-train-2': object
  'place-passenger-train-3': object
  'place-passenger-train-4': object
  'place-passenger-train-5': object
  'place-passenger-train-6': object
  'place-passenger-train-7': object
  'place-pirate-ship': object
  'place-pirate-ship-1': object
  'place-pirate-ship-2': object
  'place-pirate-ship-3': object
  'place-pirate-ship-4': object
  'place-pirate-ship-5': object
  'place-pirate-ship-6': object
  'place-pirate-ship-7': object
  'place-polar-station': object
  'place-polar-station-1': object
  'place-polar-station-2': object
  'place-polar-station-3': object
  'place-polar-station-4': object
  'place-polar-station-5': object
  'place-polar-station-6': object
  'place-polar-station-7': object
  'place-restaurant': object
  'place-restaurant-1': object
  'place-restaurant-2': object
  'place-restaurant-3': object
  'place-restaurant-4': object
  'place-restaurant-5': object
  'place-restaurant-6': object
  'place-restaurant-7': object
  'place-school': object
  'place-school-1': object
  'place-school-2': object
  'place-school-3': object
  'place-school-4': object
  'place-school-5': object
  'place-school-6': object
  'place-school-7': object
  'place-space-station': object
  'place-space-station-1': object
  'place-space-station-2': object
  'place-space-station-3': object
  'place-space-station-4': object
  'place-space-station-5': object
  'place-space-station-6': object
  'place-space-station-7': object
  'place-submarine': object
  'place-submarine-1': object
  'place-submarine-2': object
  'place-submarine-3': object
  'place-submarine-4': object
  'place-submarine-5': object
  'place-submarine-6': object
  'place-submarine-7': object
  'place-supermarket': object
  'place-supermarket-1': object
  'place-supermarket-2': object
  'place-supermarket-3': object
  'place-supermarket-4': object
  'place-supermarket-5': object
  'place-supermarket-6': object
  'place-supermarket-7': object
  'place-theater': object
  'place-theater-1': object
  'place-theater-2': object
  'place-theater-3': object
  'place-theater-4': object
  'place-theater-5': object
  'place-theater-6': object
  'place-theater-7': object
  'place-university': object
  'place-university-1': object
  'place-university-2': object
  'place-university-3': object
  'place-university-4': object
  'place-university-5': object
  'place-university-6': object
  'place-university-7': object
  'place-amusement-park': object
  'place-amusement-park-1': object
  'place-amusement-park-2': object
  'place-amusement-park-3': object
  'place-amusement-park-4': object
  'place-amusement-park-5': object
  'place-amusement-park-6': object
  'place-amusement-park-7': object
  'place-amusement-park-8': object
  'place-aquarium': object
  'place-aquarium-1': object
  'place-aquarium-2': object
  'place-aquarium-3': object
  'place-aquarium-4': object
  'place-aquarium-5': object
  'place-aquarium-6': object
  'place-aquarium-7': object
  'place-archaeological-dig': object
  'place-archaeological-dig-1': object
  'place-archaeological-dig-2': object
  'place-archaeological-dig-3': object
  'place-archaeological-dig-4': object
  'place-archaeological-dig-5': object
  'place-archaeological-dig-6': object
  'place-archaeological-dig-7': object
  'place-art-museum': object
  'place-art-museum-1': object
  'place-art-museum-2': object
  'place-art-museum-3': object
  'place-art-museum-4': object
  'place-art-museum-5': object
  'place-art-museum-6': object
  'place-art-museum-7': object
  'place-art-museum-8': object
  'place-bowling-alley': object
  'place-bowling-alley-1': object
  'place-bowling-alley-2': object
  'place-bowling-alley-3': object
  'place-bowling-alley-4': object
  'place-bowling-alley-5': object
  'place-bowling-alley-6': object
  'place-bowling-alley-7': object
  'place-campsite': object
  'place-campsite-1': object
  'place-campsite-2': object
  'place-campsite-3': object
  'place-campsite-4': object
  'place-campsite-5': object
  'place-campsite-6': object
  'place-campsite-7': object
  'place-coal-mine': object
  'place-coal-mine-1': object
  'place-coal-mine-2': object
  'place-coal-mine-3': object
  'place-coal-mine-4': object
  'place-coal-mine-5': object
  'place-coal-mine-6': object
  'place-coal-mine-7': object
  'place-construction-site': object
  'place-construction-site-1': object
  'place-construction-site-2': object
  'place-construction-site-3': object
  'place-construction-site-4': object
  'place-construction-site-5': object
  'place-construction-site-6': object
  'place-construction-site-7': object
  'place-construction-site-8': object
  'place-courtroom': object
  'place-courtroom-1': object
  'place-courtroom-2': object
  'place-courtroom-3': object
  'place-courtroom-4': object
  'place-courtroom-5': object
  'place-courtroom-6': object
  'place-courtroom-7': object
  'place-courtroom-8': object
  'place-farm': object
  'place-farm-1': object
  'place-farm-2': object
  'place-farm-3': object
  'place-farm-4': object
  'place-farm-5': object
  'place-farm-6': object
  'place-farm-7': object
  'place-farm-8': object
  'place-fashion-show': object
  'place-fashion-show-1': object
  'place-fashion-show-2': object
  'place-fashion-show-3': object
  'place-fashion-show-4': object
  'place-fashion-show-5': object
  'place-fashion-show-6': object
  'place-fashion-show-7': object
  'place-fire-station': object
  'place-fire-station-1': object
  'place-fire-station-2': object
  'place-fire-station-3': object
  'place-fire-station-4': object
  'place-fire-station-5': object
  'place-fire-station-6': object
  'place-fire-station-7': object
  'place-gym': object
  'place-gym-1': object
  'place-gym-2': object
  'place-gym-3': object
  'place-gym-4': object
  'place-gym-5': object
  'place-gym-6': object
  'place-gym-7': object
  'place-hair-salon': object
  'place-hair-salon-1': object
  'place-hair-salon-2': object
  'place-hair-salon-3': object
  'place-hair-salon-4': object
  'place-hair-salon-5': object
  'place-hair-salon-6': object
  'place-hair-salon-7': object
  'place-haunted-house': object
  'place-haunted-house-1': object
  'place-haunted-house-2': object
  'place-haunted-house-3': object
  'place-haunted-house-4': object
  'place-haunted-house-5': object
  'place-haunted-house-6': object
  'place-haunted-house-7': object
  'place-haunted-house-8': object
  'place-jungle-expedition': object
  'place-jungle-expedition-1': object
  'place-jungle-expedition-2': object
  'place-jungle-expedition-3': object
  'place-jungle-expedition-4': object
  'place-jungle-expedition-5': object
  'place-jungle-expedition-6': object
  'place-jungle-expedition-7': object
  'place-library': object
  'place-library-1': object
  'place-library-2': object
  'place-library-3': object
  'place-library-4': object
  'place-library-5': object
  'place-library-6': object
  'place-library-7': object
  'place-medieval-castle': object
  'place-medieval-castle-1': object
  'place-medieval-castle-2': object
  'place-medieval-castle-3': object
  'place-medieval-castle-4': object
  'place-medieval-castle-5': object
  'place-medieval-castle-6': object
  'place-medieval-castle-7': object
  'place-medieval-castle-8': object
  'place-observatory': object
  'place-observatory-1': object
  'place-observatory-2': object
  'place-observatory-3': object
  'place-observatory-4': object
  'place-observatory-5': object
  'place-observatory-6': object
  'place-observatory-7': object
  'place-oil-rig': object
  'place-oil-rig-1': object
  'place-oil-rig-2': object
  'place-oil-rig-3': object
  'place-oil-rig-4': object
  'place-oil-rig-5': object
  'place-oil-rig-6': object
  'place-oil-rig-7': object
  'place-parliament': object
  'place-parliament-1': object
  'place-parliament-2': object
  'place-parliament-3': object
  'place-parliament-4': object
  'place-parliament-5': object
  'place-parliament-6': object
  'place-parliament-7': object
  'place-post-office': object
  'place-post-office-1': object
  'place-post-office-2': object
  'place-post-office-3': object
  'place-post-office-4': object
  'place-post-office-5': object
  'place-post-office-6': object
  'place-post-office-7': object
  'place-prison': object
  'place-prison-1': object
  'place-prison-2': object
  'place-prison-3': object
  'place-prison-4': object
  'place-prison-5': object
  'place-prison-6': object
  'place-prison-7': object
  'place-prison-8': object
  'place-race-track': object
  'place-race-track-1': object
  'place-race-track-2': object
  'place-race-track-3': object
  'place-race-track-4': object
  'place-race-track-5': object
  'place-race-track-6': object
  'place-race-track-7': object
  'place-rock-concert': object
  'place-rock-concert-1': object
  'place-rock-concert-2': object
  'place-rock-concert-3': object
  'place-rock-concert-4': object
  'place-rock-concert-5': object
  'place-rock-concert-6': object
  'place-rock-concert-7': object
  'place-rock-concert-8': object
  'place-santas-workshop': object
  'place-santas-workshop-1': object
  'place-santas-workshop-2': object
  'place-santas-workshop-3': object
  'place-santas-workshop-4': object
  'place-santas-workshop-5': object
  'place-santas-workshop-6': object
  'place-santas-workshop-7': object
  'place-ski-resort': object
  'place-ski-resort-1': object
  'place-ski-resort-2': object
  'place-ski-resort-3': object
  'place-ski-resort-4': object
  'place-ski-resort-5': object
  'place-ski-resort-6': object
  'place-ski-resort-7': object
  'place-soccer-stadium': object
  'place-soccer-stadium-1': object
  'place-soccer-stadium-2': object
  'place-soccer-stadium-3': object
  'place-soccer-stadium-4': object
  'place-soccer-stadium-5': object
  'place-soccer-stadium-6': object
  'place-soccer-stadium-7': object
  'place-soccer-stadium-8': object
  'place-wedding': object
  'place-wedding-1': object
  'place-wedding-2': object
  'place-wedding-3': object
  'place-wedding-4': object
  'place-wedding-5': object
  'place-wedding-6': object
  'place-wedding-7': object
  'place-wedding-8': object
  'place-wild-west-saloon': object
  'place-wild-west-saloon-1': object
  'place-wild-west-saloon-2': object
  'place-wild-west-saloon-3': object
  'place-wild-west-saloon-4': object
  'place-wild-west-saloon-5': object
  'place-wild-west-saloon-6': object
  'place-wild-west-saloon-7': object
  'place-wild-west-saloon-8': object
  'place-airship': object
  'place-airship-1': object
  'place-airship-2': object
  'place-airship-3': object
  'place-airship-4': object
  'place-airship-5': object
  'place-airship-6': object
  'place-airship-7': object
  'place-aztec-market': object
  'place-aztec-market-1': object
  'place-aztec-market-2': object
  'place-aztec-market-3': object
  'place-aztec-market-4': object
  'place-aztec-market-5': object
  'place-aztec-market-6': object
  'place-aztec-market-7': object
  'place-battlefield': object
  'place-battlefield-1': object
  'place-battlefield-2': object
  'place-battlefield-3': object
  'place-battlefield-4': object
  'place-battlefield-5': object
  'place-battlefield-6': object
  'place-battlefield-7': object
  'place-cave-dwelling': object
  'place-cave-dwelling-1': object
  'place-cave-dwelling-2': object
  'place-cave-dwelling-3': object
  'place-cave-dwelling-4': object
  'place-cave-dwelling-5': object
  'place-cave-dwelling-6': object
  'place-cave-dwelling-7': object
  'place-colosseum': object
  'place-colosseum-1': object
  'place-colosseum-2': object
  'place-colosseum-3': object
  'place-colosseum-4': object
  'place-colosseum-5': object
  'place-colosseum-6': object
  'place-colosseum-7': object
  'place-cotton-mill': object
  'place-cotton-mill-1': object
  'place-cotton-mill-2': object
  'place-cotton-mill-3': object
  'place-cotton-mill-4': object
  'place-cotton-mill-5': object
  'place-cotton-mill-6': object
  'place-cotton-mill-7': object
  'place-gold-rush-camp': object
  'place-gold-rush-camp-1': object
  'place-gold-rush-camp-2': object
  'place-gold-rush-camp-3': object
  'place-gold-rush-camp-4': object
  'place-gold-rush-camp-5': object
  'place-gold-rush-camp-6': object
  'place-gold-rush-camp-7': object
  'place-great-wall': object
  'place-great-wall-1': object
  'place-great-wall-2': object
  'place-great-wall-3': object
  'place-great-wall-4': object
  'place-great-wall-5': object
  'place-great-wall-6': object
  'place-great-wall-7': object
  'place-first-olympics': object
  'place-first-olympics-1': object
  'place-first-olympics-2': object
  'place-first-olympics-3': object
  'place-first-olympics-4': object
  'place-first-olympics-5': object
  'place-first-olympics-6': object
  'place-first-olympics-7': object
  'place-painters-workshop': object
  'place-painters-workshop-1': object
  'place-painters-workshop-2': object
  'place-painters-workshop-3': object
  'place-painters-workshop-4': object
  'place-painters-workshop-5': object
  'place-painters-workshop-6': object
  'place-painters-workshop-7': object
  'place-masked-ball': object
  'place-masked-ball-1': object
  'place-masked-ball-2': object
  'place-masked-ball-3': object
  'place-masked-ball-4': object
  'place-masked-ball-5': object
  'place-masked-ball-6': object
  'place-masked-ball-7': object
  'place-monastery': object
  'place-monastery-1': object
  'place-monastery-2': object
  'place-monastery-3': object
  'place-monastery-4': object
  'place-monastery-5': object
  'place-monastery-6': object
  'place-monastery-7': object
  'place-moon-landing': object
  'place-moon-landing-1': object
  'place-moon-landing-2': object
  'place-moon-landing-3': object
  'place-moon-landing-4': object
  'place-moon-landing-5': object
  'place-moon-landing-6': object
  'place-moon-landing-7': object
  'place-silk-road-caravan': object
  'place-silk-road-caravan-1': object
  'place-silk-road-caravan-2': object
  'place-silk-road-caravan-3': object
  'place-silk-road-caravan-4': object
  'place-silk-road-caravan-5': object
  'place-silk-road-caravan-6': object
  'place-silk-road-caravan-7': object
  'place-pyramid': object
  'place-pyramid-1': object
  'place-pyramid-2': object
  'place-pyramid-3': object
  'place-pyramid-4': object
  'place-pyramid-5': object
  'place-pyramid-6': object
  'place-pyramid-7': object
  'place-shoguns-palace': object
  'place-shoguns-palace-1': object
  'place-shoguns-palace-2': object
  'place-shoguns-palace-3': object
  'place-shoguns-palace-4': object
  'place-shoguns-palace-5': object
  'place-shoguns-palace-6': object
  'place-shoguns-palace-7': object
  'place-speakeasy': object
  'place-speakeasy-1': object
  'place-speakeasy-2': object
  'place-speakeasy-3': object
  'place-speakeasy-4': object
  'place-speakeasy-5': object
  'place-speakeasy-6': object
  'place-speakeasy-7': object
  'place-viking-longship': object
  'place-viking-longship-1': object
  'place-viking-longship-2': object
  'place-viking-longship-3': object
  'place-viking-longship-4': object
  'place-viking-longship-5': object
  'place-viking-longship-6': object
  'place-viking-longship-7': object
  'place-seventies-disco': object
  'place-seventies-disco-1': object
  'place-seventies-disco-2': object
  'place-seventies-disco-3': object
  'place-seventies-disco-4': object
  'place-seventies-disco-5': object
  'place-seventies-disco-6': object
  'place-seventies-disco-7': object
  'place-first-printing-shop': object
  'place-first-printing-shop-1': object
  'place-first-printing-shop-2': object
  'place-first-printing-shop-3': object
  'place-first-printing-shop-4': object
  'place-first-printing-shop-5': object
  'place-first-printing-shop-6': object
  'place-first-printing-shop-7': object
  'place-atlantis': object
  'place-atlantis-1': object
  'place-atlantis-2': object
  'place-atlantis-3': object
  'place-atlantis-4': object
  'place-atlantis-5': object
  'place-atlantis-6': object
  'place-atlantis-7': object
  'place-top-of-the-beanstalk': object
  'place-top-of-the-beanstalk-1': object
  'place-top-of-the-beanstalk-2': object
  'place-top-of-the-beanstalk-3': object
  'place-top-of-the-beanstalk-4': object
  'place-top-of-the-beanstalk-5': object
  'place-top-of-the-beanstalk-6': object
  'place-top-of-the-beanstalk-7': object
  'place-dragons-lair': object
  'place-dragons-lair-1': object
  'place-dragons-lair-2': object
  'place-dragons-lair-3': object
  'place-dragons-lair-4': object
  'place-dragons-lair-5': object
  'place-dragons-lair-6': object
  'place-dragons-lair-7': object
  'place-dwarf-forge': object
  'place-dwarf-forge-1': object
  'place-dwarf-forge-2': object
  'place-dwarf-forge-3': object
  'place-dwarf-forge-4': object
  'place-dwarf-forge-5': object
  'place-dwarf-forge-6': object
  'place-dwarf-forge-7': object
  'place-fairy-ring': object
  'place-fairy-ring-1': object
  'place-fairy-ring-2': object
  'place-fairy-ring-3': object
  'place-fairy-ring-4': object
  'place-fairy-ring-5': object
  'place-fairy-ring-6': object
  'place-fairy-ring-7': object
  'place-genies-cave': object
  'place-genies-cave-1': object
  'place-genies-cave-2': object
  'place-genies-cave-3': object
  'place-genies-cave-4': object
  'place-genies-cave-5': object
  'place-genies-cave-6': object
  'place-genies-cave-7': object
  'place-gingerbread-house': object
  'place-gingerbread-house-1': object
  'place-gingerbread-house-2': object
  'place-gingerbread-house-3': object
  'place-gingerbread-house-4': object
  'place-gingerbread-house-5': object
  'place-gingerbread-house-6': object
  'place-gingerbread-house-7': object
  'place-labyrinth': object
  'place-labyrinth-1': object
  'place-labyrinth-2': object
  'place-labyrinth-3': object
  'place-labyrinth-4': object
  'place-labyrinth-5': object
  'place-labyrinth-6': object
  'place-labyrinth-7': object
  'place-mount-olympus': object
  'place-mount-olympus-1': object
  'place-mount-olympus-2': object
  'place-mount-olympus-3': object
  'place-mount-olympus-4': object
  'place-mount-olympus-5': object
  'place-mount-olympus-6': object
  'place-mount-olympus-7': object
  'place-end-of-the-rainbow': object
  'place-end-of-the-rainbow-1': object
  'place-end-of-the-rainbow-2': object
  'place-end-of-the-rainbow-3': object
  'place-end-of-the-rainbow-4': object
  'place-end-of-the-rainbow-5': object
  'place-end-of-the-rainbow-6': object
  'place-end-of-the-rainbow-7': object
  'place-round-table': object
  'place-round-table-1': object
  'place-round-table-2': object
  'place-round-table-3': object
  'place-round-table-4': object
  'place-round-table-5': object
  'place-round-table-6': object
  'place-round-table-7': object
  'place-outlaws-forest': object
  'place-outlaws-forest-1': object
  'place-outlaws-forest-2': object
  'place-outlaws-forest-3': object
  'place-outlaws-forest-4': object
  'place-outlaws-forest-5': object
  'place-outlaws-forest-6': object
  'place-outlaws-forest-7': object
  'place-sleeping-castle': object
  'place-sleeping-castle-1': object
  'place-sleeping-castle-2': object
  'place-sleeping-castle-3': object
  'place-sleeping-castle-4': object
  'place-sleeping-castle-5': object
  'place-sleeping-castle-6': object
  'place-sleeping-castle-7': object
  'place-snow-queens-palace': object
  'place-snow-queens-palace-1': object
  'place-snow-queens-palace-2': object
  'place-snow-queens-palace-3': object
  'place-snow-queens-palace-4': object
  'place-snow-queens-palace-5': object
  'place-snow-queens-palace-6': object
  'place-snow-queens-palace-7': object
  'place-mad-tea-party': object
  'place-mad-tea-party-1': object
  'place-mad-tea-party-2': object
  'place-mad-tea-party-3': object
  'place-mad-tea-party-4': object
  'place-mad-tea-party-5': object
  'place-mad-tea-party-6': object
  'place-mad-tea-party-7': object
  'place-troll-bridge': object
  'place-troll-bridge-1': object
  'place-troll-bridge-2': object
  'place-troll-bridge-3': object
  'place-troll-bridge-4': object
  'place-troll-bridge-5': object
  'place-troll-bridge-6': object
  'place-troll-bridge-7': object
  'place-trojan-horse': object
  'place-trojan-horse-1': object
  'place-trojan-horse-2': object
  'place-trojan-horse-3': object
  'place-trojan-horse-4': object
  'place-trojan-horse-5': object
  'place-trojan-horse-6': object
  'place-trojan-horse-7': object
  'place-underworld': object
  'place-underworld-1': object
  'place-underworld-2': object
  'place-underworld-3': object
  'place-underworld-4': object
  'place-underworld-5': object
  'place-underworld-6': object
  'place-underworld-7': object
  'place-vampires-crypt': object
  'place-vampires-crypt-1': object
  'place-vampires-crypt-2': object
  'place-vampires-crypt-3': object
  'place-vampires-crypt-4': object
  'place-vampires-crypt-5': object
  'place-vampires-crypt-6': object
  'place-vampires-crypt-7': object
  'place-wizards-tower': object
  'place-wizards-tower-1': object
  'place-wizards-tower-2': object
  'place-wizards-tower-3': object
  'place-wizards-tower-4': object
  'place-wizards-tower-5': object
  'place-wizards-tower-6': object
  'place-wizards-tower-7': object
  'places-classic': object
  'places-expanded': object
  'places-children': object
  'places-history': object
  'places-legends': object
  'places-spy': object
  'spyfall-bot-often': object
  'spyfall-bot-often-1': object
  'spyfall-bot-often-2': object
  'spyfall-bot-often-3': object
  'spyfall-bot-wearing': object
  'spyfall-bot-wearing-1': object
  'spyfall-bot-wearing-2': object
  'spyfall-bot-wearing-3': object
  'spyfall-bot-grandmother': object
  'spyfall-bot-grandmother-1': object
  'spyfall-bot-grandmother-2': object
  'spyfall-bot-grandmother-3': object
  'spyfall-bot-hear': object
  'spyfall-bot-hear-1': object
  'spyfall-bot-hear-2': object
  'spyfall-bot-hear-3': object
  'spyfall-bot-arrival': object
  'spyfall-bot-arrival-1': object
  'spyfall-bot-arrival-2': object
  'spyfall-bot-arrival-3': object
  'spyfall-bot-worst': object
  'spyfall-bot-worst-1': object
  'spyfall-bot-worst-2': object
  'spyfall-bot-worst-3': object
  'spyfall-bot-food': object
  'spyfall-bot-food-1': object
  'spyfall-bot-food-2': object
  'spyfall-bot-food-3': object
  'spyfall-bot-souvenir': object
  'spyfall-bot-souvenir-1': object
  'spyfall-bot-souvenir-2': object
  'spyfall-bot-souvenir-3': object
  'spyfall-bot-busy': object
  'spyfall-bot-busy-1': object
  'spyfall-bot-busy-2': object
  'spyfall-bot-busy-3': object
  'spyfall-bot-charge': object
  'spyfall-bot-charge-1': object
  'spyfall-bot-charge-2': object
  'spyfall-bot-charge-3': object
  'spyfall-bot-dodge-1': object
  'spyfall-bot-dodge-2': object
  'spyfall-bot-dodge-3': object
  'spyfall-bot-dodge-4': object
  'spyfall-bot-dodge-5': object
  'spyfall-bot-hint': { role: Part }
  'spyfall-send-cards': object
  'spyfall-send-cards-hint': object
  'spyfall-add-more': { count: number }
  'spyfall-drop-codes': object
  'spyfall-new-codes': object
  'spyfall-renew-title': object
  'spyfall-renew-body': object
  'spyfall-renew': object
  'spyfall-scan-cards': object
  'spyfall-codes-left': { count: number }
  'spyfall-scan-this': { name: Part }
  'spyfall-qr': object
  'spyfall-scan-hint': { count: number }
  'spyfall-tap-word': object
  'spyfall-word-label': object
  'spyfall-last-of-codes': object
  'spyfall-words': object
  'spyfall-words-hint': object
  'spyfall-cards-of': { name: Part }
  'spyfall-your-cards': object
  'spyfall-cards-kept': object
  'spyfall-cross-one': object
  'spyfall-code-damaged': object
  'spyfall-code-other-version': object
  'spyfall-call-vote': object
  'spyfall-call-again': { count: Part }
  'spyfall-called': { name: Part }
  'spyfall-voted-count': { count: number; players: Part }
  'spyfall-vote-detail': { detail: Part; count: Part }
  'spyfall-who-guess': object
  'spyfall-abstain': object
  'spyfall-cast': object
  'spyfall-pick-player': object
  'spyfall-you-voted': { name: Part }
  'spyfall-you-abstained': object
  'spyfall-point': object
  'spyfall-who-majority': object
  'spyfall-nobody': object
  'spyfall-waiting-hands': { name: Part; who: string }
  'spyfall-votes': object
  'spyfall-no-votes': object
  'spyfall-rest-none': object
  'spyfall-majority': { count: Part; players: Part }
  'spyfall-no-majority': object
  'spyfall-back-to-questions': object
  'spyfall-hide-count': object
  'spyfall-accused': { name: Part }
  'spyfall-hunch': object
  'spyfall-hunch-hint': object
  'spyfall-early': object
  'spyfall-early-title': object
  'spyfall-early-body': object
  'spyfall-early-action': object
  'spyfall-guessing': { spies: number }
  'spyfall-why-time-up': object
  'spyfall-why-wrong-accusation': { name: Part }
  'spyfall-why-early-guess': object
  'spyfall-why-last-chance': { name: Part }
  'spyfall-pick-place': object
  'spyfall-pick-place-spy': object
  'spyfall-waiting-spies': { spies: number }
  'spyfall-confirm': { place: Part }
  'spyfall-spies-win': { spies: number }
  'spyfall-others-win': object
  'spyfall-nobody-wins': object
  'spyfall-ended-caught': { spies: number }
  'spyfall-ended-wrong-guess': { who: string }
  'spyfall-ended-no-guess': { who: string }
  'spyfall-ended-right-guess': { spies: number }
  'spyfall-ended-wrong-accusation': { name: Part }
  'spyfall-ended-all-spies': object
  'spyfall-ended-spy-left': { spies: number }
  'spyfall-ended-too-few': object
  'spyfall-ended-ended-by-host': object
  'spyfall-not-scored': object
  'spyfall-circle-result': { number: Part; headline: Part }
  'spyfall-the-spy': { spies: number }
  'spyfall-the-place': object
  'spyfall-everyone': object
  'spyfall-nowhere': object
  'spyfall-decoy': { place: Part; spies: number }
  'spyfall-guessed': { name: Part; place: Part }
  'spyfall-guessed-sentence': { name: Part; place: Part }
  'spyfall-voted-for': { name: Part }
  'spyfall-abstained': object
  'spyfall-voters': { names: Part }
  'spyfall-watchers': object
  'spyfall-hunch-right': { names: Part; name: Part; count: number }
  'spyfall-hunch-wrong': { names: Part; name: Part; count: number }
  'spyfall-waiting-circles': object
  'spyfall-roles-scores': object
  'spyfall-played-roles': object
  'spyfall-was-spy': object
  'spyfall-was-not-spy': object
  'spyfall-sat-out': object
  'spyfall-still-playing': object
  'spyfall-bonus': object
  'spyfall-another-round': object
  'spyfall-next-round': { count: number }
  'spyfall-round-needs': { count: number }
  'spyfall-change-game': object
  'spyfall-award-spy': object
  'spyfall-award-spy-figure': { won: Part; count: number }
  'spyfall-award-accuser': object
  'spyfall-award-accuser-figure': { won: Part; count: number }
  'spyfall-rounds-label': object
  'spyfall-rounds': { count: number }
  'spyfall-refusal-not-in-round': object
  'spyfall-refusal-paused': object
  'spyfall-refusal-not-your-turn': object
  'spyfall-refusal-not-another-player': object
  'spyfall-refusal-line-blank': object
  'spyfall-refusal-line-too-long': { characters: number }
  'spyfall-refusal-line-too-heavy': object
  'spyfall-refusal-call-too-soon': object
  'spyfall-refusal-already-voted': object
  'spyfall-refusal-not-the-spy': object
  'spyfall-refusal-no-such-location': object
  'spyfall-refusal-too-few-locations': { locations: number }
  'spyfall-refusal-rule-off': object
  'spyfall-refusal-clock-full': object
  'spyfall-refusal-not-watching': object
  'spyfall-refusal-all-linked': object
  'spyfall-refusal-code-too-long': object
  'spyfall-pack-intro': object
  'spyfall-pack-none-yet': object
  'spyfall-pack-mine': object
  'spyfall-pack-size': { count: number }
  'spyfall-pack-built-in': { count: number }
  'spyfall-pack-yours': object
  'spyfall-pack-reading': object
  'spyfall-pack-new': object
  'spyfall-pack-edit': object
  'spyfall-pack-name': object
  'spyfall-pack-see-all': object
  'spyfall-pack-missing': object
  'spyfall-pack-damaged': object
  'spyfall-pack-some-damaged': { count: number }
  'spyfall-pack-delete-damaged': object
  'spyfall-pack-unsaved': object
  'spyfall-pack-row': object
  'spyfall-pack-drop': object
  'spyfall-pack-example': object
  'spyfall-pack-found': { count: number }
  'spyfall-pack-empty': object
  'spyfall-pack-csv': object
  'spyfall-pack-import': object
  'spyfall-pack-save': object
  'spyfall-pack-unnamed': object
  'spyfall-pack-in-link': object
  'spyfall-pack-not-in-link': object
  'spyfall-pack-kept': { name: Part }
  'spyfall-pack-gift': { count: number }
  'spyfall-pack-offered': { name: Part; count: number; from: Part; who: string }
  'spyfall-edit-ideas': object
  'spyfall-edit-find': object
  'spyfall-edit-no-match': object
  'spyfall-edit-row': object
  'spyfall-edit-add': object
  'spyfall-edit-most': { count: Part }
  'spyfall-edit-removed': object
  'spyfall-edit-as-text': object
  'spyfall-edit-text': object
  'spyfall-edit-text-hint': object
  'spyfall-edit-new': object
  'spyfall-edit-location': object
  'spyfall-edit-name': object
  'spyfall-edit-icon': object
  'spyfall-edit-roles': object
  'spyfall-edit-roles-hint': { most: Part }
  'spyfall-edit-another': object
  'spyfall-edit-finish': object
  'spyfall-edit-full': object
  'spyfall-edit-bad-icon': object
  'spyfall-edit-twin': { name: Part }
  'spyfall-edit-crowded': { count: number }
  'spyfall-read-empty': object
  'spyfall-read-huge': { count: number }
  'spyfall-read-too-many': { count: number }
  'spyfall-read-crowded': { name: Part; count: number }
  'spyfall-read-again': { name: Part }
  'spyfall-read-role-again': object
  'spyfall-read-no-name': object
  'spyfall-read-blank': object
  'spyfall-read-garbled': object
  'spyfall-read-icon-cut': object
  'spyfall-read-icon-left': object
  'spyfall-read-spy': object
  'spyfall-read-mixed': object
  'spyfall-read-title': { text: Part }
  'spyfall-read-left': { text: Part }
  'spyfall-read-no-roles': { name: Part }
  'spyfall-read-odd-roles': object
  'spyfall-read-every-line': object
  'spyfall-read-same-line': object
  'spyfall-read-above': object
  'spyfall-read-under': object
  'spyfall-read-heading': { text: Part }
  'spyfall-read-colons': object
  'spyfall-read-dash': object
  'spyfall-read-brackets': object
  'spyfall-read-one-name': object
  'spyfall-read-open-quote': object
  'spyfall-read-one-line': object
  'spyfall-read-header': object
  'spyfall-read-header-again': object
  'spyfall-read-sideways': object
  'spyfall-read-comment': { text: Part }
  'spyfall-read-orphans': object
  'spyfall-read-orphans-unheaded': object
  'spyfall-read-unsplit': object
  'spyfall-read-split': object
  'spyfall-read-wide': { digits: Part; count: number }
  'spyfall-read-column-left': { letter: Part; text: Part }
  'spyfall-read-no-column': object
  'spyfall-read-column-guessed': { letter: Part; text: Part }
  'spyfall-read-roles-guessed': object
  'spyfall-read-not-pack': object
  'spyfall-read-keys': object
  'spyfall-read-name-long': { count: number }
  'spyfall-read-not-list': object
  'spyfall-read-bad-name': object
  'spyfall-read-bad-role': object
  'spyfall-read-all-spies': { name: Part }
  'spyfall-read-other-list': { name: Part }
  'spyfall-round': { number: Part }
  'spyfall-circle': { number: Part }
  'spyfall-spies': { count: number }
  'spyfall-round-and-spies': { number: Part; count: number }
  'spyfall-time-left': { time: Part }
  'spyfall-time-to-guess': { time: Part }
  'spyfall-announce': { headline: Part; detail: Part }
  'spyfall-show-card': object
  'spyfall-hide-card': object
  'spyfall-your-role': { role: Part }
  'spyfall-role-none': object
  'spyfall-role-spy': object
  'spyfall-goal': object
  'spyfall-goal-spy': object
  'spyfall-read-card': object
  'spyfall-say-card': { place: Part; role: Part }
  'spyfall-say-no-role': { place: Part }
  'spyfall-say-spy': object
  'spyfall-look': object
  'spyfall-look-round': { number: Part }
  'spyfall-you-are-ready': object
  'spyfall-ready-count': { count: number; players: Part }
  'spyfall-your-circle': { number: Part }
  'spyfall-sit-with': { names: Part }
  'spyfall-rules-in-force': { rules: Part }
  'spyfall-keep-secret': object
  'spyfall-places': object
  'spyfall-filter': object
  'spyfall-filter-none': { text: Part }
  'spyfall-cross-off': object
  'spyfall-struck': object
  'spyfall-built-in-place': { name: Part }
  'spyfall-table-language': { language: Part }
  'spyfall-players': object
  'spyfall-circle-players': { number: Part }
  'spyfall-seat-ready': object
  'spyfall-seat-voted': object
  'spyfall-seat-away': object
  'spyfall-seat-left': object
  'spyfall-seat-deciding': object
  'spyfall-away': object
  'spyfall-watching': object
  'spyfall-questions-begin': object
  'spyfall-clock-running': object
  'spyfall-your-turn': object
  'spyfall-turn': { name: Part }
  'spyfall-your-turn-ask': object
  'spyfall-your-turn-answer': object
  'spyfall-answers': { name: Part }
  'spyfall-ask-first': object
  'spyfall-ask-next': object
  'spyfall-asking': { asker: Part; name: Part }
  'spyfall-you-asking': { name: Part }
  'spyfall-asking-you': { asker: Part }
  'spyfall-answer-then-ask': { name: Part }
  'spyfall-ask-whom': object
  'spyfall-cross-trusted': object
  'spyfall-pick-whom': object
  'spyfall-your-question': object
  'spyfall-your-answer': object
  'spyfall-quoted': { text: Part }
  'spyfall-send': object
  'spyfall-log': object
  'spyfall-circle-log': { number: Part }
  'spyfall-log-empty': object
  'spyfall-log-skipped': object
  'spyfall-log-thinking': object
  'spyfall-skipped': { name: Part }
  'spyfall-skipped-you': object
  'spyfall-controls': object
  'spyfall-start': object
  'spyfall-begin': object
  'spyfall-skip-turn': object
  'spyfall-close-vote': object
  'spyfall-count-hands': object
  'spyfall-add-time': { count: Part; unit: string }
  'spyfall-time-added': { count: Part; unit: string }
  'spyfall-stop-waiting': object
  'spyfall-stop-title': object
  'spyfall-stop-body': object
  'spyfall-stop': object
  'spyfall-end-this-round': object
  'spyfall-end-title': object
  'spyfall-end-body': object
  'spyfall-end': object
  'spyfall-pass-to': { name: Part }
  'spyfall-look-away': object
  'spyfall-i-am': { name: Part }
  'spyfall-pass-later': object
  'spyfall-hand-back': object
  'spyfall-my-card': object
  'spyfall-i-am-spy': object
  'spyfall-on-this-device': object
  'spyfall-who-card': object
  'spyfall-who-vote': object
  'spyfall-spy-take': object
  'spyfall-ask-as': { name: Part }
  'spyfall-answer-as': { name: Part }
  'spyfall-lesson-1': object
  'spyfall-lesson-1-text': object
  'spyfall-lesson-2': object
  'spyfall-lesson-2-text': object
  'spyfall-lesson-asker': object
  'spyfall-lesson-question': object
  'spyfall-lesson-asked': object
  'spyfall-lesson-answer': object
  'spyfall-lesson-3-text': object
  'spyfall-how-card': object
  'spyfall-how-card-text': { rule: string }
  'spyfall-how-ask': object
  'spyfall-how-ask-text': object
  'spyfall-how-vote': object
  'spyfall-how-vote-text': { rule: string }
  'spyfall-how-guess': object
  'spyfall-how-guess-text': { when: string }
  'spyfall-how-score': object
  'spyfall-how-score-text': { rule: string }
  'spyfall-how-spies': object
  'spyfall-how-spies-text': { count: number; spies: number }
  'spyfall-how-short': object
  'spyfall-how-short-text': { count: number }
  'spyfall-how-rule': { rule: Part }
  'spyfall-how-losing': object
  'spyfall-how-losing-text': object
  'spyfall-how-circles': object
  'spyfall-how-circles-text': { count: number }
  'spyfall-how-phones': object
  'spyfall-how-phones-text': object
  'spyfall-how-offline': object
  'spyfall-how-offline-text': object
  'spyfall-credit': object
  'spyfall-last-setup': object
  'spyfall-round-length': object
  'spyfall-min': { count: Part }
  'spyfall-other-length': object
  'spyfall-minutes': object
  'spyfall-questions': object
  'spyfall-questions-spoken': object
  'spyfall-questions-typed': object
  'spyfall-may-add-time': object
  'spyfall-no-added-time': object
  'spyfall-keep-score': object
  'spyfall-no-score': object
  'spyfall-short-list': object
  'spyfall-short-list-hint': object
  'spyfall-short-list-size': object
  'spyfall-short-list-of': { count: Part }
  'spyfall-roles-repeat': { count: number }
  'spyfall-spies-label': object
  'spyfall-spies-option': { count: number }
  'spyfall-spies-from': { two: number; three: Part }
  'spyfall-spies-suggested': { count: number; spies: number }
  'spyfall-spies-need': { count: number; spies: number }
  'spyfall-spies-until': { spies: number }
  'spyfall-circles': object
  'spyfall-circles-off': object
  'spyfall-circles-fresh': object
  'spyfall-circles-kept': object
  'spyfall-circles-from': { count: number }
  'spyfall-circles-hint': { count: number }
  'spyfall-house-rules': object
  'spyfall-rule-wrongAccusationLoses': object
  'spyfall-hint-wrongAccusationLoses': object
  'spyfall-rule-earlyGuess': object
  'spyfall-hint-earlyGuess': object
  'spyfall-rule-lastChance': object
  'spyfall-hint-lastChance': object
  'spyfall-rule-inTheDark': object
  'spyfall-hint-inTheDark': object
  'spyfall-rule-allSpies': object
  'spyfall-hint-allSpies': object
  'spyfall-rule-showOfHands': object
  'spyfall-hint-showOfHands': object
  'spyfall-hands-quicker': object
  'spyfall-switches-off': { rule: Part }
  'spyfall-warning-inTheDark': object
  'spyfall-warning-allSpies': object
  'spyfall-length': { count: number }
  'spyfall-length-extendable': { count: number }
  'spyfall-places-from': { count: Part; packs: Part }
  'spyfall-name-and-size': { name: Part; count: Part }
  'spyfall-spies-summary': { count: number; spies: number }
  'spyfall-circles-summary': { count: Part; circles: string }
  'spyfall-score': object
  'spyfall-score-kept': object
  'spyfall-score-not-kept': object
  'spyfall-no-rules': object
  'spyfall-chooser-elsewhere': { count: number }
  'spyfall-chooser-edit': { name: Part }
  'spyfall-chooser-import': object
  'spyfall-choose': object
  'spyfall-choose-count': { count: Part; total: Part }
  'spyfall-choose-elsewhere': object
  'spyfall-choose-empty': object
  'spyfall-ticked': { count: Part; total: Part }
  'spyfall-tick-all': object
  'spyfall-untick-all': object
  'spyfall-label-no-roles': object
  'spyfall-mix-damaged': object
  'spyfall-mix-gone': object
  'spyfall-mix-too-few': { count: number; pack: Part }
  'spyfall-mix-too-many': { count: Part; max: Part; extra: number }
  'spyfall-mix-crowded': { place: Part; count: number }
  'typing-title': object
  'typing-tagline': object
  'typing-lists-link': object
  'typing-key-space': object
  'typing-key-enter': object
  'typing-key-esc': object
  'typing-lesson-goal': object
  'typing-lesson-goal-text': object
  'typing-lesson-keys': object
  'typing-lesson-keys-text': object
  'typing-lesson-end': object
  'typing-lesson-end-text': object
  'typing-how-start': object
  'typing-how-clear': { space: Part; enter: Part }
  'typing-how-wrong': object
  'typing-detail-countdown': object
  'typing-detail-speed-run': object
  'typing-detail-rhythm': object
  'typing-detail-classic': object
  'typing-detail-sentence': object
  'typing-how-memory': { goal: Part }
  'typing-how-own': object
  'typing-how-own-text': object
  'typing-how-race': object
  'typing-how-race-text': object
  'typing-how-alone': object
  'typing-how-alone-text': { esc: Part; enter: Part }
  'typing-how-accents': object
  'typing-how-accents-text': object
  'typing-list-intro': object
  'typing-list-none-yet': object
  'typing-list-mine': object
  'typing-list-size': { digits: Part; kind: string; count: number }
  'typing-list-sample': { size: Part; entries: Part }
  'typing-list-yours': object
  'typing-list-reading': object
  'typing-list-new': object
  'typing-list-edit': object
  'typing-list-name': object
  'typing-list-see-all': object
  'typing-list-missing': object
  'typing-list-damaged': object
  'typing-list-some-damaged': { count: number }
  'typing-list-delete-damaged': object
  'typing-list-unsaved': object
  'typing-list-row': object
  'typing-list-of': object
  'typing-list-of-words': object
  'typing-list-of-sentences': object
  'typing-list-entries': { kind: string }
  'typing-list-hint': { kind: string }
  'typing-list-saved': object
  'typing-list-to-play': { least: number; kind: string }
  'typing-list-needs': { least: number; kind: string }
  'typing-list-drop': object
  'typing-list-example': object
  'typing-list-found': { digits: Part; kind: string; count: number }
  'typing-list-more': { digits: Part; count: number }
  'typing-list-csv': object
  'typing-list-save': object
  'typing-list-unnamed': object
  'typing-list-in-link': object
  'typing-list-not-in-link': object
  'typing-list-kept': { name: Part }
  'typing-list-gift': { digits: Part; count: number }
  'typing-list-offered': { name: Part; digits: Part; from: Part; who: string; count: number }
  'typing-list-not-list': object
  'typing-list-too-few': { has: Part; least: number; kind: string }
  'typing-list-too-many': { digits: Part; kind: string; count: number }
  'typing-list-repeated': { kind: string }
  'typing-list-no-letter': object
  'typing-list-phrase': object
  'typing-list-composed': object
  'typing-list-heading': { text: Part }
  'typing-list-only-under': { text: Part }
  'typing-get-ready': object
  'typing-go': object
  'typing-space-hint': { space: Part }
  'typing-hidden': object
  'typing-confirming': object
  'typing-field': object
  'typing-field-space': object
  'typing-field-enter': object
  'typing-look': object
  'typing-now-type': { enter: Part }
  'typing-delete': object
  'typing-area': object
  'typing-bar': object
  'typing-seconds-left': object
  'typing-status-words': object
  'typing-status-word': object
  'typing-status-wpm': object
  'typing-status-streak': object
  'typing-status-level': object
  'typing-status-rival': object
  'typing-status-best': object
  'typing-status-none': object
  'typing-paused': object
  'typing-restart': object
  'typing-another': object
  'typing-home': object
  'typing-going-on': object
  'typing-you-lead': object
  'typing-ghost-leads': object
  'typing-start-now': object
  'typing-finish': object
  'typing-finish-title': object
  'typing-finish-body': object
  'typing-finish-action': object
  'typing-race-again': object
  'typing-to-lobby': object
  'typing-save-attempts': object
  'typing-next-race': object
  'typing-ends-in': { time: Part }
  'typing-place': { place: Part; count: Part }
  'typing-place-so-far': { place: Part; count: Part }
  'typing-waiting-ready': { names: Part; who: string }
  'typing-waiting-finish': { names: Part; who: string }
  'typing-nobody-typed': object
  'typing-wins': { name: Part }
  'typing-share-first': { names: Part; count: number }
  'typing-race': object
  'typing-lanes': object
  'typing-lane-ready': object
  'typing-lane-not-ready': object
  'typing-lane-away': object
  'typing-lane-left': object
  'typing-lane-absent': object
  'typing-lane-slow': object
  'typing-lane-done': { count: Part; total: Part }
  'typing-right': { count: Part; total: Part }
  'typing-letters': { count: number }
  'typing-characters': { count: number }
  'typing-records-damaged': { count: number }
  'typing-records-none': object
  'typing-records-invite': object
  'typing-untried': { modes: Part }
  'typing-no-record': object
  'typing-imported': object
  'typing-last-run': { score: Part; accuracy: Part }
  'typing-last-run-speed': { score: Part; speed: Part; accuracy: Part }
  'typing-runs': { count: number }
  'typing-chart-runs': { count: number; latest: Part }
  'typing-chart-days': { count: number; latest: Part }
  'typing-chart-seconds': object
  'typing-chart-accuracy': object
  'typing-by-day': object
  'typing-day': { date: Part; count: number; speed: Part; accuracy: Part }
  'typing-missed': object
  'typing-missed-none': object
  'typing-missed-most': { letters: Part }
  'typing-missed-letter': { letter: Part; count: number }
  'typing-terminal': object
  'typing-terminal-text': { file: Part }
  'typing-terminal-import': object
  'typing-terminal-none': { file: Part }
  'typing-terminal-unsaved': { file: Part }
  'typing-terminal-slower': { time: Part; record: Part }
  'typing-terminal-kept': { time: Part }
  'typing-terminal-refused': { problem: Part }
  'typing-bad-record-unreadable': { file: Part }
  'typing-bad-record-large': { file: Part }
  'typing-bad-record-encoding': { file: Part; encoding: Part }
  'typing-bad-record-empty': { file: Part }
  'typing-bad-record-json': { file: Part; example: Part }
  'typing-bad-record-missing': { file: Part; example: Part }
  'typing-bad-record-type': { file: Part; value: Part }
  'typing-bad-record-negative': { file: Part; value: Part }
  'typing-bad-record-range': { file: Part; value: Part }
  'typing-end-finished': object
  'typing-end-time-up': object
  'typing-end-aborted': object
  'typing-end-cut': object
  'typing-end-quit': object
  'typing-late': { seconds: Part }
  'typing-result-said': { score: Part; verdict: Part }
  'typing-first-record': object
  'typing-still-no-record': object
  'typing-record-ahead': { gap: Part; score: Part }
  'typing-record-ahead-words': { gap: number; score: number }
  'typing-record-level': { score: Part }
  'typing-record-level-words': { score: number }
  'typing-record-behind': { gap: Part; score: Part }
  'typing-record-behind-words': { gap: number; score: number }
  'typing-rival-ahead': { score: Part; gap: Part }
  'typing-rival-ahead-words': { score: number; gap: number }
  'typing-rival-level': { score: Part }
  'typing-rival-level-words': { score: number }
  'typing-rival-behind': { gap: Part; score: Part }
  'typing-rival-behind-words': { gap: number; score: number }
  'typing-unkept-empty': object
  'typing-unkept-unfinished': object
  'typing-unkept-easier': object
  'typing-unkept-practice': object
  'typing-unkept-shared': object
  'typing-unkept-unsaved': object
  'typing-share': object
  'typing-dare': { score: Part }
  'typing-dare-words': { count: number }
  'typing-dare-right': { count: Part; total: Part }
  'typing-figure-wpm': object
  'typing-figure-accuracy': object
  'typing-figure-removed': object
  'typing-figure-wps': object
  'typing-figure-lps': object
  'typing-figure-total': object
  'typing-figure-valid': object
  'typing-figure-correct': object
  'typing-chart': { unit: Part; summary: Part }
  'typing-chart-speed': { top: Part; count: number }
  'typing-chart-start': object
  'typing-mark-error': object
  'typing-mark-record': object
  'typing-weak-mistyped': object
  'typing-weak-slowest': object
  'typing-to-learn': object
  'typing-misspelt': { word: Part; typed: Part }
  'typing-skipped': { word: Part }
  'typing-practise': object
  'typing-mode-countdown': object
  'typing-mode-speed-run': object
  'typing-mode-rhythm': object
  'typing-mode-classic': object
  'typing-mode-sentence': object
  'typing-mode-memory': object
  'typing-goal-countdown': object
  'typing-goal-speed-run': object
  'typing-goal-rhythm': object
  'typing-goal-classic': object
  'typing-goal-sentence': object
  'typing-goal-memory': object
  'typing-words': { count: number }
  'typing-seconds': { seconds: Part }
  'typing-wpm': { speed: Part }
  'typing-percent': { percent: Part }
  'typing-pace-normal': { seconds: Part }
  'typing-pace-relaxed': { seconds: Part }
  'typing-given-practice': object
  'typing-given-daily': object
  'typing-given-challenge': object
  'typing-easier': object
  'typing-choose': object
  'typing-mode': object
  'typing-time': object
  'typing-length': object
  'typing-pace': object
  'typing-pick-list': object
  'typing-everyday': { language: string }
  'typing-language': object
  'typing-plain': object
  'typing-plain-hint': object
  'typing-pick-sized': { name: Part; size: Part }
  'typing-pick-short': { name: Part }
  'typing-pick-import': object
  'typing-pick-edit': object
  'typing-memory-hint': object
  'typing-ghost': object
  'typing-ghost-on': object
  'typing-ghost-hint': object
  'typing-your-record': { score: Part }
  'typing-no-record-here': object
  'typing-streak-none': object
  'typing-streak-done': { days: number }
  'typing-streak-due': { days: number }
  'typing-streak-line': { streak: Part }
  'typing-shared-title': object
  'typing-shared-same': { run: Part }
  'typing-shared-score': { score: Part }
  'typing-shared-take': object
  'typing-link-newer': object
  'typing-link-no-run': object
  'typing-refusal-no-dictionaries': object
  'typing-refusal-empty-list': object
  'typing-refusal-not-racing': object
  'typing-races': object
  'typing-race-count': { count: number }
  'typing-award': object
  'typing-award-speed': { speed: Part }
  'typing-row-record': object
  'typing-row-setup': object
  'lowball-title': object
  'lowball-tagline': object
  'lowball-rules': object
  'lowball-timed': object
  'lowball-is-timed': object
  'lowball-is-untimed': object
  'lowball-setup-row': object
  'lowball-pick': object
  'lowball-picked': { number: Part }
  'lowball-no-pick': object
  'lowball-reveal': object
  'lowball-winner': { name: Part }
  'lowball-no-winner': object
  'lowball-pick-column': object
}
