// Runs before the app, and puts a plain notice where there would be a blank page. It is served as it
// is written, so it keeps to what a browser of 2012 can read. The versions are build/oldest/browsers.ts's.
;(function () {
  var NEEDS =
    'Safari 16 (an iPhone or iPad with iOS 16), Chrome 105, Firefox 115 or Samsung Internet 20'

  function isTooOld() {
    // Container queries came to the other three in just those versions.
    var hasLayout = window.CSS && CSS.supports && CSS.supports('container-type', 'inline-size')
    var firefox = /Firefox\/(\d+)/.exec(navigator.userAgent)
    return !hasLayout || (firefox !== null && Number(firefox[1]) < 115)
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag))
    element.textContent = text
    element.style.cssText = 'margin: 0 0 16px'
    return element
  }

  /** With its place gone, the app does not start. */
  function show(title, lines) {
    var app = document.getElementById('app')
    app.parentNode.removeChild(app)
    var notice = add(document.body, 'main', '')
    notice.style.cssText =
      'display: block; max-width: 34em; margin: 0 auto; padding: 32px 20px; font: 18px/1.5 sans-serif'
    add(notice, 'h1', title)
    for (var i = 0; i < lines.length; i++) add(notice, 'p', lines[i]).setAttribute('role', 'alert')
  }

  if (isTooOld()) {
    show('This browser is too old for Parlour', [
      'Parlour needs ' + NEEDS + ', or later. Update this device, or try another browser.',
      'You can still play Spyfall: ask the host to add you as a player with no phone.',
    ])
  } else {
    // A page has run its scripts by now, or failed to.
    addEventListener('load', function () {
      if (document.getElementById('app').hasAttribute('data-v-app')) return
      show('Parlour did not start', [
        'Check the connection, and reload. If that does not help, this browser may be too old.',
        'Parlour needs ' + NEEDS + ', or later.',
      ])
    })
  }
})()
