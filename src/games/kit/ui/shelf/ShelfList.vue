<script setup lang="ts" generic="Item extends Named">
import { Download, Plus } from '@lucide/vue'
import { computed, ref, watch, type Component } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { confirm } from '../../../../ui/confirm'
import type { Material } from './material'
import type { Named } from './shelf'

/** `importer` is the material's `ImportSheet`, and the slot draws the link to one item. */
const { material, builtIn = undefined } = defineProps<{
  material: Material<Item>
  importer: Component
  builtIn?: ReadonlyMap<string, Item>
}>()
defineSlots<{ default(props: { id: string; item: Item }): unknown }>()

const { shelf, words, path } = material
const [route, router] = [useRoute(), useRouter()]
const importing = ref(false)
const link = computed(() => [route.query.link].flat()[0] ?? undefined)
const damaged = computed(() => shelf.contents.value.damaged)
let leaving = false

/** A link that has been answered is taken out of the history, so that Back does not ask again. */
async function open(id: string): Promise<void> {
  leaving = true
  if (link.value !== undefined) await router.replace(path)
  await router.push(`${path}/${id}`)
}
watch(importing, (isOpen) => isOpen || leaving || link.value === undefined || router.replace(path))

async function deleteDamaged(): Promise<void> {
  const question = { title: t('shelf-delete-damaged'), body: t('shelf-no-undo') }
  if (!(await confirm({ ...question, action: t('button-delete'), danger: true }))) return
  await Promise.all(damaged.value.map((id) => shelf.remove(id)))
}
</script>

<template>
  <div class="shelf-buttons">
    <AppButton variant="primary" :icon="Plus" @click="open(shelf.addEmpty())">{{
      t(words.make)
    }}</AppButton>
    <AppButton :icon="Download" @click="importing = true">{{ t(words.import) }}</AppButton>
  </div>
  <AppNotice v-if="damaged.length > 0" tone="error">
    <p>{{ t(words.someDamaged, { count: damaged.length }) }} {{ t('shelf-others-fine') }}</p>
    <AppButton size="small" variant="danger" @click="deleteDamaged">{{
      t(words.deleteDamaged)
    }}</AppButton>
  </AppNotice>
  <section class="stack">
    <h2>{{ t(words.yours) }}</h2>
    <ul v-if="shelf.contents.value.items.size > 0" class="shelf-list">
      <li v-for="[id, item] in shelf.sorted()" :key="id"><slot :id :item /></li>
    </ul>
    <p v-else class="none-yet muted">{{ t(words.noneYet) }}</p>
  </section>
  <section v-if="builtIn" class="stack">
    <h2>{{ t('shelf-built-in') }}</h2>
    <ul class="shelf-list">
      <li v-for="[id, item] in builtIn" :key="id"><slot :id :item /></li>
    </ul>
  </section>
  <component :is="importer" v-model:open="importing" :link @imported="open" />
</template>

<style scoped>
section {
  gap: var(--space-2);
}

h2 {
  font-size: var(--text-l);
}

.none-yet {
  padding: var(--space-4);
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius-m);
}
</style>
