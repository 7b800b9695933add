import { model as joust } from '../games/joust/model'
import { model as spyfall } from '../games/spyfall/model'
import { model as typing } from '../games/typing/model'
import type { GameModel } from './model'

export const models: readonly GameModel[] = [spyfall, joust, typing]
