<script setup lang="ts" generic="Item extends Named">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import PageFrame from '../../../../ui/PageFrame.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import type { Material } from './material'
import './shelf.css'
import type { Named } from './shelf'

/** The page of one item, or with no `id` that of them all. */
const props = defineProps<{
  material: Material<Item>
  id?: string
  builtIn?: ReadonlyMap<string, Item>
}>()
defineSlots<{
  all(): unknown
  one(props: { id: string; item: Item; leave(): void }): unknown
}>()

const { shelf, words, path } = props.material
const router = useRouter()
const loaded = ref(false)
/** One that was just deleted is not missing: the list shows while the address catches up. */
const deleted = ref<string>()
const fixed = computed(() => props.builtIn?.get(props.id ?? ''))
const item = computed(() => fixed.value ?? shelf.get(props.id))
const shownId = computed(() => (props.id === deleted.value && !item.value ? '' : (props.id ?? '')))
const title = computed(() => fixed.value?.name ?? t(shownId.value ? words.edit : words.all))

void shelf.load().then(() => (loaded.value = true))

function leave(): void {
  deleted.value = props.id
  void router.replace(path)
}
</script>

<template>
  <PageFrame :title="title" :back="shownId ? path : '/'">
    <WaitingLine v-if="!loaded">{{ t(words.reading) }}</WaitingLine>
    <slot v-else-if="!shownId" name="all" />
    <slot v-else-if="item" :id="shownId" name="one" :item :leave />
    <template v-else>
      <AppNotice tone="error">
        {{ t(shelf.contents.value.damaged.includes(shownId) ? words.damaged : words.missing) }}
      </AppNotice>
      <AppButton :to="path">{{ t(words.seeAll) }}</AppButton>
    </template>
  </PageFrame>
</template>
