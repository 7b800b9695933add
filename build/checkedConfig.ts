import type { Plugin } from 'vite'

/** Stops a build whose `config.json` would leave every room code dead. */
export function checkedConfig(): Plugin {
  return {
    name: 'parlour:checked-config',
    apply: 'build',
    async buildStart() {
      const { checkConfig } = await import('../src/launcher/files.ts')
      checkConfig(this.environment.config.publicDir)
    },
  }
}
