// Written from the English messages by `npm run messages`.
import type { Part } from './message'

export interface Messages {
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
  'spyfall-title': object
  'spyfall-tagline': object
  'spyfall-packs-link': object
  'typing-title': object
  'typing-tagline': object
  'typing-lists-link': object
}
