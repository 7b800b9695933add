import { parseBackup } from './backupParser'

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  parseBackup(data).then((parsed) => postMessage(parsed), reportError)
})
