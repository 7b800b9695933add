<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import { plural } from '../../../../ui/format'
import PageFrame from '../../../../ui/PageFrame.vue'
import WaitingLine from '../../../../ui/WaitingLine.vue'
import { BUILT_IN } from '../../packs/builtIn'
import { findPack } from '../../packs/mix'
import { library, loadLibrary } from './library'
import LocationList from './LocationList.vue'
import PackActions from './PackActions.vue'
import PackEditor from './PackEditor.vue'
import PackList from './PackList.vue'

const props = defineProps<{ id?: string }>()

const router = useRouter()
const loaded = ref(false)
/** A pack that was just deleted is not missing: the list shows while the address catches up. */
const deleted = ref<string>()
const pack = computed(() => (props.id ? findPack(props.id, library.value) : undefined))
const shownId = computed(() => (props.id === deleted.value && !pack.value ? '' : (props.id ?? '')))
const title = computed(() => {
  if (BUILT_IN.has(shownId.value)) return pack.value?.name ?? ''
  return shownId.value ? 'Edit pack' : 'Location packs'
})

void loadLibrary().then(() => (loaded.value = true))

function open(id: string): void {
  void router.push(`/packs/${id}`)
}

function leave(): void {
  deleted.value = props.id
  void router.replace('/packs')
}
</script>

<template>
  <PageFrame :title="title" :back="shownId ? '/packs' : '/'" data-accent="crimson">
    <WaitingLine v-if="!loaded">Reading your packs</WaitingLine>
    <PackList v-else-if="!shownId" @open="open" />
    <template v-else-if="!pack">
      <AppNotice tone="error">
        {{
          library.damaged.includes(shownId)
            ? 'This pack is damaged, and cannot be read.'
            : 'This pack is not on this device. To move a pack here, export it and import the file.'
        }}
      </AppNotice>
      <AppButton to="/packs">See all packs</AppButton>
    </template>
    <div v-else-if="BUILT_IN.has(shownId)" class="stack">
      <p class="muted">
        {{ plural(pack.locations.length, 'location') }}, built in. Copy the pack to change it.
      </p>
      <PackActions :id="shownId" :pack="pack" @copied="open" />
      <LocationList :key="shownId" :locations="pack.locations" />
    </div>
    <PackEditor v-else :id="shownId" :key="shownId" :pack="pack">
      <PackActions :id="shownId" :pack="pack" @copied="open" @deleted="leave" />
    </PackEditor>
  </PageFrame>
</template>
