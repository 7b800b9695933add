import { expect, test } from 'vitest'
import { workerFiles } from '../../build/sharedWorkers'

const chunk = (module: string, imports: string[] = [], dynamicImports: string[] = []) => ({
  moduleIds: [`/parlour/${module}`],
  imports,
  dynamicImports,
})

const CHUNKS = {
  worker: chunk('src/host/worker.ts', ['engine']),
  engine: chunk('src/engine/text.ts', [], ['later']),
  later: chunk('src/games/kit/files/workbook.ts'),
  page: chunk('src/app/main.ts', ['engine']),
}

test('a worker’s files are all that it imports, at once or later', () => {
  expect([...workerFiles(['worker'], CHUNKS)]).toEqual(['worker', 'engine', 'later'])
})

test.each(['node_modules/@vue/shared/index.js', 'src/device/sound.ts', 'src/games/a/ui/Card.vue'])(
  'the build stops if a worker would load %s',
  (module) => {
    expect(() => workerFiles(['worker'], { ...CHUNKS, later: chunk(module) })).toThrow(module)
  },
)
