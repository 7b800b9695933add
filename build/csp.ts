import type { Plugin } from 'vite'

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  // The broker is named at run time, by config.json or in Settings.
  "connect-src 'self' https: wss: ws:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const CHARSET = /<meta charset[^>]*>/i

/** Puts the policy in the page itself, since a static host may offer no way to set headers. */
export function contentSecurityPolicy(): Plugin {
  return {
    name: 'parlour:csp',
    apply: 'build',
    transformIndexHtml(html) {
      if (!CHARSET.test(html)) throw new Error('index.html needs a <meta charset> to start with')
      const tag = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`
      return html.replace(CHARSET, (charset) => `${charset}\n    ${tag}`)
    },
  }
}
