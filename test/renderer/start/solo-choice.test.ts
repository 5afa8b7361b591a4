// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { createPinia, setActivePinia } from 'pinia'
import { expect, onTestFinished, test } from 'vitest'
import { i18n } from '../../../src/renderer/kit/i18n/i18n'
import { useSettings } from '../../../src/renderer/kit/settings/settings'
import { hasName } from '../../../src/renderer/screens/start/solo'
import SoloChoice from '../../../src/renderer/screens/start/SoloChoice.vue'
import released from '../settings/frozen/settings-1.json'

async function opened(stored = {}) {
  localStorage.setItem('k-popoly.settings', JSON.stringify({ ...stored, language: 'en' }))
  const pinia = createPinia()
  setActivePinia(pinia)
  const choice = mount(SoloChoice, { props: { open: false }, global: { plugins: [pinia, i18n] } })
  onTestFinished(() => choice.unmount())
  await choice.setProps({ open: true })
  return { choice, part: (testid) => choice.find(`[data-testid="${testid}"]`) }
}

test('one tap takes what is filled in, and it is not asked again', async () => {
  const { choice, part } = await opened()
  expect([hasName(), part('preset-classic').element.checked, part('preset-quick').exists()]).toEqual([
    false,
    true,
    false,
  ])
  await part('solo-go').trigger('click')
  expect([choice.emitted('play').length, useSettings().chosen.name, hasName()]).toEqual([1, 'Superfan', true])
})

test('a name from released settings needs no asking, and an empty one does not replace it', async () => {
  const { choice, part } = await opened(released)
  expect([hasName(), part('solo-name').element.value]).toEqual([true, released.name])
  await part('solo-name').setValue(' ')
  await part('solo-go').trigger('click')
  expect([choice.emitted('play'), useSettings().chosen.name]).toEqual([undefined, released.name])
  expect(choice.find('[role="alert"]').exists()).toBe(true)
})

test('More is open when a preset under it is chosen', async () => {
  const { part } = await opened({ soloPreset: 'quick' })
  expect([part('more-presets').attributes('aria-expanded'), part('preset-quick').element.checked]).toEqual([
    'true',
    true,
  ])
})
