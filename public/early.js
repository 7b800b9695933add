// Runs before the app. It fetches the first screen's words beside the app's code, and puts a plain notice
// where there would be a blank page. It is served as it is written, so it keeps to what a browser of 2012 can read.
;(function () {
  // As in build/oldest/browsers.ts.
  var OLDEST = { safari: 16, chrome: 105, firefox: 115, samsung: 20 }
  // For when not even the words can be fetched.
  var LAST_RESORT = {
    'not-started-title': 'Parlour did not start',
    'not-started-advice':
      'Check the connection, and reload. If that does not help, this browser may be too old.',
  }

  var page = document.documentElement
  var app = document.getElementById('app')
  var language = likelyLanguage()
  var wordsUrl = page.getAttribute('data-words') + language + '.json'

  /** As src/language/choice.ts will choose. */
  function likelyLanguage() {
    var offered = page.getAttribute('data-languages').split(' ')
    var wanted = [].concat(navigator.languages || navigator.language || [])
    try {
      wanted.unshift(localStorage.getItem('parlour:language') || '')
    } catch (ignored) {
      // The browser's list serves.
    }
    for (var i = 0; i < wanted.length; i++) {
      if (offered.indexOf(wanted[i]) >= 0) return wanted[i]
      for (var j = 0; j < offered.length; j++) {
        if (offered[j].split('-')[0] === wanted[i].toLowerCase().split(/[-_]/)[0]) return offered[j]
      }
    }
    return 'en'
  }

  function isTooOld() {
    // Container queries came to the other three in just those versions.
    var hasLayout = window.CSS && CSS.supports && CSS.supports('container-type', 'inline-size')
    var firefox = /Firefox\/(\d+)/.exec(navigator.userAgent)
    return !hasLayout || (firefox !== null && Number(firefox[1]) < OLDEST.firefox)
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag))
    element.textContent = text.replace(/\{(\w+)\}/g, function (_, browser) {
      return OLDEST[browser]
    })
    element.style.cssText = 'margin: 0 0 16px'
    return element
  }

  function draw(words, ids) {
    var notice = add(document.body, 'main', '')
    notice.dir = 'auto'
    notice.style.cssText =
      'display: block; max-width: 34em; margin: 0 auto; padding: 32px 20px; font: 18px/1.5 sans-serif'
    add(notice, 'h1', words[ids[0]])
    for (var i = 1; i < ids.length; i++)
      add(notice, 'p', words[ids[i]]).setAttribute('role', 'alert')
  }

  /** Takes a title and its lines. With its place gone, the app does not start. */
  function show(ids) {
    app.parentNode.removeChild(app)
    var request = new XMLHttpRequest()
    request.onloadend = function () {
      if (request.status !== 200) return draw(LAST_RESORT, Object.keys(LAST_RESORT))
      page.lang = language
      draw(JSON.parse(request.responseText), ids)
    }
    request.open('GET', wordsUrl)
    request.send()
  }

  function showNotStarted() {
    show(['not-started-title', 'not-started-advice', 'old-browser-needs'])
  }

  if (isTooOld()) {
    show(['old-browser-title', 'old-browser-needs', 'old-browser-advice', 'old-browser-no-phone'])
    return
  }

  var preload = document.createElement('link')
  preload.rel = 'preload'
  preload.as = 'fetch'
  preload.crossOrigin = 'anonymous'
  preload.href = wordsUrl
  document.head.appendChild(preload)

  app.addEventListener('failed', showNotStarted)
  // A page has run its scripts by now, or failed to.
  addEventListener('load', function () {
    if (!app.hasAttribute('data-starting')) showNotStarted()
  })
})()
