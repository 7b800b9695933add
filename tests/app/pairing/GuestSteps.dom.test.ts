import { flushPromises, mount } from '@vue/test-utils'
import { afterEach, expect, test, vi } from 'vitest'
import GuestSteps from '../../../src/app/pairing/GuestSteps.vue'
import { AGENTS } from '../../device/agents'

const maker = await vi.hoisted(async () => (await import('../../net/fakes')).endMaker())
vi.mock('../../../src/net/direct', () => ({ makeDirectEnd: maker.make }))
afterEach(() => void vi.unstubAllGlobals())

test('no connection is made before the camera answers; no network is said, and can mend', async () => {
  let refuse!: (error: Error) => void
  const getUserMedia = () => new Promise((_allow, reject) => (refuse = reject))
  vi.stubGlobal('navigator', { ...AGENTS.android, mediaDevices: { getUserMedia } })
  maker.online = false
  const screen = mount(GuestSteps, { props: { room: null } })
  await flushPromises()
  expect(maker.ends).toEqual([])

  refuse(Object.assign(new Error(), { name: 'NotAllowedError' }))
  await flushPromises()
  expect(screen.findAll('[role="alert"]').map((alert) => alert.text())).toEqual([
    expect.stringContaining('No network was found'),
    expect.stringContaining('The camera is not allowed'),
  ])

  maker.online = true
  const again = screen.findAll('button').find((button) => button.text() === 'Try again')!
  await again.trigger('click')
  await flushPromises()
  expect(screen.get('[data-testid="pairing-code"]').attributes('data-code')).toMatch(/^PARLOUR1-/)
  screen.unmount()
  expect(maker.waiting()).toEqual([])
})
