import { enableAutoUnmount, mount } from '@vue/test-utils'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { effectScope, nextTick } from 'vue'
import { announce } from '../../src/ui/announce'
import AppButton from '../../src/ui/AppButton.vue'
import { confirm } from '../../src/ui/confirm'
import FixedDigits from '../../src/ui/FixedDigits.vue'
import NumberField from '../../src/ui/NumberField.vue'
import PlayerTag from '../../src/ui/PlayerTag.vue'
import ScoreBars from '../../src/ui/ScoreBars.vue'
import SwitchField from '../../src/ui/SwitchField.vue'
import TextField from '../../src/ui/TextField.vue'
import { toast, toasts } from '../../src/ui/toast'
import UiLayer from '../../src/ui/UiLayer.vue'
import { useTicker } from '../../src/ui/useTicker'

enableAutoUnmount(afterEach)
afterEach(() => {
  toasts.value = []
  vi.useRealTimers()
})

const press = (name: string) =>
  [...document.querySelectorAll('button')].find((each) => each.textContent.trim() === name)!.click()

test('a button with a reason is disabled, and described by the reason', () => {
  const button = mount(AppButton, {
    props: { why: 'Needs 3 players' },
    slots: { default: 'Start' },
  })
  expect(button.element.disabled).toBe(true)
  expect(button.get(`[id="${button.attributes('aria-describedby')}"]`).text()).toBe(
    'Needs 3 players',
  )
})

test('a text field gives a word while it is still being composed, and shows an error as an alert', async () => {
  const field = mount(TextField, { props: { modelValue: '', label: 'Name', error: 'Too long' } })
  await field.get('input').trigger('compositionstart')
  await field.get('input').setValue('An')
  expect(field.emitted('update:modelValue')).toEqual([['An']])
  expect(field.get('[role=alert]').text()).toBe('Too long')
})

describe('a number field', () => {
  const props = { modelValue: 8, label: 'Minutes', min: 2, max: 10, step: 2 }

  test.each([
    ['99', 10],
    ['-1', 2],
    ['4.4', 4],
    ['', 8],
  ])('takes "%s" as %i, and says so', async (typed, taken) => {
    const field = mount(NumberField, { props })
    await field.get('input').setValue(typed)
    expect(field.get('input').element.value).toBe(String(taken))
    expect(field.get('[role=alert]').text()).toContain(`now ${taken}`)
  })

  test('steps no further than its limit', async () => {
    const field = mount(NumberField, { props })
    const more = field.get('[aria-label="Increase minutes"]')
    await more.trigger('click')
    await more.trigger('click')
    expect(field.emitted('update:modelValue')).toEqual([[10]])
    expect(more.attributes()).toHaveProperty('disabled')
  })
})

test('a name is shown as text, and absence in words as well as by an icon', () => {
  const player = { name: '<b>Ann</b>', number: 3, presence: 'dropped' as const }
  expect(mount(PlayerTag, { props: { player } }).text()).toBe('<b>Ann</b>(lost connection)')
})

test('a score reads true from the start, while its picture counts up', async () => {
  vi.useFakeTimers()
  const bars = mount(ScoreBars, { props: { rows: [{ key: 'a', name: 'Ann', value: 12 }] } })
  const drawn = () => bars.get('[data-shown]').attributes('data-shown')
  expect([bars.text(), drawn()]).toEqual(['Ann12', '0'])
  await vi.advanceTimersByTimeAsync(1000)
  expect(drawn()).toBe('12')
  expect(vi.getTimerCount()).toBe(0)
})

test('fixed digits read as the plain text', () => {
  expect(mount(FixedDigits, { props: { text: '10:59' } }).element.textContent).toBe('10:59')
})

test.each([100, 'frame'] as const)('a ticker at %s stops with its scope', (pace) => {
  vi.useFakeTimers()
  let time = 0
  const scope = effectScope()
  const reading = scope.run(() => useTicker(() => time, pace))!
  time = 5
  vi.advanceTimersByTime(100)
  expect(reading.value).toBe(5)
  scope.stop()
  expect(vi.getTimerCount()).toBe(0)
})

describe('the layer', () => {
  const layer = () => mount(UiLayer, { attachTo: document.body })

  test('a question is answered by its buttons, and with no when another replaces it', async () => {
    layer()
    const first = confirm({ title: 'Leave?', action: 'Leave' })
    const second = confirm({ title: 'Delete?', action: 'Delete' })
    await nextTick()
    press('Delete')
    const third = confirm({ title: 'End?', action: 'End' })
    await nextTick()
    press('Cancel')
    expect(await Promise.all([first, second, third])).toEqual([false, true, false])
  })

  test('toasts and announcements move into an open sheet, where they are not inert', async () => {
    layer()
    void confirm({ title: 'Leave?', action: 'Leave' })
    toast('No link', { tone: 'error' })
    announce('Round 2')
    await nextTick()
    expect(document.querySelector('dialog [role=alert]')?.textContent).toBe('No link')
    expect(document.querySelector('dialog .announcer')?.textContent).toBe('Round 2')
    press('Cancel')
    await nextTick()
    expect(document.querySelector('[role=alert]')?.closest('dialog')).toBeNull()
  })

  test('a repeated toast shows once, and one with an action stays longer', async () => {
    vi.useFakeTimers()
    layer()
    const run = vi.fn()
    toast('Copied')
    toast('Copied')
    toast('Deleted', { action: { label: 'Undo', run } })
    expect(toasts.value.map(({ text }) => text)).toEqual(['Copied', 'Deleted'])
    await vi.advanceTimersByTimeAsync(6000)
    press('Undo')
    expect(run).toHaveBeenCalledOnce()
    expect(toasts.value).toEqual([])
  })
})

test('a switch goes back if its change is not taken, and each flip is told', async () => {
  vi.useFakeTimers()
  const field = mount(SwitchField, { props: { label: 'Sit out', modelValue: false } })
  const input = field.get('input')
  for (const on of [true, false, true]) await input.setValue(on)
  expect(field.emitted('update:modelValue')).toEqual([[true], [false], [true]])
  expect(input.element.checked).toBe(true)
  await vi.runAllTimersAsync()
  expect(input.element.checked).toBe(false)
  await field.setProps({ modelValue: true })
  expect(input.element.checked).toBe(true)
})
