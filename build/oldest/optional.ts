/** What a build may use though one of the oldest browsers lacks it. */
export const OPTIONAL = new Set([
  // Parlour tests for these, and does without.
  'Intl.Segmenter',
  'navigator.audioSession',
  'navigator.canShare',
  'navigator.share',
  'navigator.userActivation',
  'navigator.vibrate',
  'navigator.wakeLock',

  // Vue, its router, Dexie, PeerJS, fflate and @noble/hashes test for these.
  'Error.captureStackTrace',
  '.captureStackTrace()',
  'MathMLElement',
  'document.startViewTransition',
  '.startViewTransition()',
  'setImmediate',
  'navigator.userAgentData',
  '.databases()',
  '.addStream()',
  '.removeStream()',
  '.createDTMFSender()',
  'Uint8Array.fromHex',
  '.toHex()',

  // Methods of Parlour's or a library's own, which share a name with something new.
  '.command()',
  '.component()',
  '.drop()',
  '.resize()',
  '.take()',
  '.toArray()',

  // Without these a screen is a little plainer or slower, and whole.
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  '::-webkit-inner-spin-button',
  '::selection',
  'contain-intrinsic-block-size',
  'content-visibility',
  'content-visibility: auto',
  'content-visibility: hidden',
  'cursor: grab',
  'cursor: not-allowed',
  'cursor: pointer',
  'justify-content: safe',
  'resize',
  'resize: vertical',
  'text-size-adjust',
  'text-wrap',
  'text-wrap: balance',
  'zoom',
])
