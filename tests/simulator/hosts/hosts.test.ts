import { afterEach, expect, test, vi } from 'vitest'
import * as checkpoint from '../../../src/engine/room/checkpoint'
import * as role from '../../../src/moving/role'
import { model as spyfall } from '../../games/spyfall/model'
import { models } from '../models'
import { simulate } from '../simulate'
import { hosts } from './play'

const BATCH = 100

afterEach(() => void vi.restoreAllMocks())

test.each([0, 100])('the games from seed %i pass every check', (from) => {
  const played = Array.from({ length: BATCH }, (_, at) => simulate(from + at, models, hosts))
  for (const name of ['moves', 'carried on', 'rounds']) {
    expect(played.reduce((sum, { counts }) => sum + counts[name], 0)).toBeGreaterThan(BATCH / 4)
  }
})

const { betweenRounds, sealedFor } = checkpoint
const leaky = {
  ...spyfall.game,
  progress: ({ circles }) => ({ rounds: 0, value: circles[0].secrets.place }),
}

test.each([
  ['checkpoint with a secret', /holds a secret/, () => [{ ...spyfall, game: leaky }]],
  [
    'checkpoint without the last rounds',
    /lacked a finished round/,
    () =>
      void vi
        .spyOn(checkpoint, 'betweenRounds')
        .mockImplementation((room) => ({ ...betweenRounds(room), evening: room.state.evening })),
  ],
  [
    'parcel with a token',
    /a token reached another device/,
    () =>
      void vi.spyOn(checkpoint, 'sealedFor').mockImplementation((snapshot, ...rest) => ({
        ...sealedFor(snapshot, ...rest),
        tableToken: snapshot.members[1].token!,
      })),
  ],
  [
    'host that never yields',
    /there were 2 rooms/,
    () => void vi.spyOn(role, 'mustYield').mockReturnValue(false),
  ],
  [
    'guest that follows anyone',
    /left a host that it heard/,
    () => void vi.spyOn(role, 'mayFollow').mockReturnValue(true),
  ],
])('a planted %s is caught', (_, message, plant) => {
  const faulty = plant() ?? models
  expect(() => {
    for (let seed = 0; seed < 3 * BATCH; seed++) hosts.play(hosts.scriptFor(seed), faulty)
  }).toThrow(message)
})
