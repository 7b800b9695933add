import { resolve } from 'node:path'
import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { boundaries } from '../../build/boundaries.js'

function problems(file, code) {
  const config = {
    files: ['**/*.ts'],
    plugins: { parlour: { rules: { boundaries } } },
    rules: { 'parlour/boundaries': 'error' },
  }
  const messages = new Linter().verify(code, config, resolve('src', file))
  return messages.map(({ messageId }) => messageId)
}

test.each([
  ['engine/room.ts', 'valibot'],
  ['games/joust/rules/round.ts', '../../../engine/game'],
  ['games/joust/ui/bot.ts', '../rules/view'],
  ['games/joust/ui/bot.ts', '../../manifest'],
  ['games/joust/rules/round.ts', '../../kit/rules/ready'],
  ['host/games.ts', '../games/list'],
  ['client/roomClient.ts', '../net/link'],
  ['session/handle.ts', '../games/manifests'],
  ['app/main.ts', '../session/session'],
  ['launcher/checkPack.ts', '../games/spyfall/packs/read'],
])('%s may import %s', (file, specifier) => {
  expect(problems(file, `import '${specifier}'`)).toEqual([])
})

test.each([
  ['engine/room.ts', 'vue'],
  ['engine/room.ts', '../net/link'],
  ['games/joust/rules/round.ts', '../ui/bot'],
  ['games/joust/rules/round.ts', '../../typing/rules/race'],
  ['games/joust/ui/bot.ts', '../../typing/ui/bot'],
  ['games/joust/ui/bot.ts', '../../../net/link'],
  ['games/joust/rules/round.ts', '../../kit/ui/time'],
  ['games/kit/ui/time.ts', '../../joust/rules/round'],
  ['session/session.ts', '../app/routes'],
  ['session/session.ts', '../ui/toast'],
  ['app/main.ts', '../client/roomClient'],
  ['host/worker.ts', 'vue'],
  ['client/roomClient.ts', '../net/broker'],
  ['net/broker.ts', '../games/manifest'],
  ['ui/toast.ts', '../app/routes'],
  ['app/main.ts', '../games/joust/rules/joust'],
  ['launcher/main.ts', '../net/dial'],
  ['elsewhere/new.ts', '../engine/game'],
])('%s may not import %s, at once or lazily', (file, specifier) => {
  const code = `import '${specifier}'; import('${specifier}'); export * from '${specifier}'`
  expect(problems(file, code)).toEqual(['crossed', 'crossed', 'crossed'])
})
