import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

export const NEXT = 'next-'

/** Every file in a build, as a path from its root. */
export function filesIn(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesIn(join(dir, entry.name)).map((file) => `${entry.name}/${file}`)
      : [entry.name],
  )
}

/** Copies the build into `dir` as a new version that shares no asset with the old one. */
export function writeNextVersion(dir: string): string {
  cpSync('dist', dir, { recursive: true })
  const assets = readdirSync(join(dir, 'assets'))
  // The page names the files of messages by the start that they share.
  const starts = new Set(assets.map((name) => /^words-\w+\./.exec(name)?.[0] ?? name))
  const names = new RegExp([...starts].join('|').replaceAll('.', '\\.'), 'g')
  for (const file of filesIn(dir).filter((file) => /\.(js|css|html)$/.test(file))) {
    const renamed = readFileSync(join(dir, file), 'utf8').replace(names, `${NEXT}$&`)
    writeFileSync(join(dir, file), renamed.replace(/"index\.html",revision:"/, `$&${NEXT}`))
  }
  for (const name of assets) renameSync(join(dir, 'assets', name), join(dir, 'assets', NEXT + name))
  return dir
}

/** Copies the build into `dir` as an earlier version, whose list of games ends before Typing. */
export function writeVersionWithoutTyping(dir: string): string {
  cpSync('dist', dir, { recursive: true })
  for (const file of filesIn(dir).filter((file) => file.endsWith('.js'))) {
    const code = readFileSync(join(dir, file), 'utf8')
    writeFileSync(join(dir, file), code.replace(/(\Wjoust\W),\Wtyping\W\]/, '$1]'))
  }
  return dir
}
