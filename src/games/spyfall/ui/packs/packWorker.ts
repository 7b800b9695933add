import { readSource } from '../../../kit/files/source'
import { packReader } from '../../packs/read/readPack'

addEventListener('message', async ({ data }) => postMessage(await readSource(packReader, data)))
