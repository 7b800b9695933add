import { version } from '../../package.json'
import { readArguments, USAGE } from './arguments'
import { LaunchFailure } from './failure'

async function run(args: string[]): Promise<void> {
  const command = readArguments(args)
  switch (command.is) {
    case 'help':
      return console.log(USAGE)
    case 'version':
      return console.log(version)
    case 'check-pack': {
      const { checkPack } = await import('./checkPack')
      process.exitCode = await checkPack(command.path, command.encoding)
      return
    }
    case 'serve': {
      const { serve } = await import('./serve')
      return console.log(await serve(command))
    }
  }
}

try {
  await run(process.argv.slice(2))
} catch (error) {
  if (!(error instanceof LaunchFailure)) throw error
  console.error(error.message)
  process.exitCode = 1
}
