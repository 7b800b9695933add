import { readSource, type Source } from '../../../kit/files/source'
import { listReader } from '../../lists/readList'

addEventListener('message', async ({ data }: MessageEvent<Source>) => {
  postMessage(await readSource(listReader(data.as), data))
})
