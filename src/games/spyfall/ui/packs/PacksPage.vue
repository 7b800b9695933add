<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../../../language/t'
import { ownFile } from '../../../kit/ui/shelf/material'
import ShelfActions from '../../../kit/ui/shelf/ShelfActions.vue'
import ShelfList from '../../../kit/ui/shelf/ShelfList.vue'
import ShelfPage from '../../../kit/ui/shelf/ShelfPage.vue'
import { BUILT_IN } from '../../packs/builtIn'
import { writeCsv, writeJson } from '../../packs/write'
import { PACKS } from './library'
import LocationList from './LocationList.vue'
import PackEditor from './PackEditor.vue'
import PackImport from './PackImport.vue'
import PackLink from './PackLink.vue'
import { shownPack } from './shownPack'

defineProps<{ id?: string }>()

const FORMS = [
  ownFile(writeJson),
  {
    label: 'CSV',
    title: 'shelf-spreadsheet',
    use: 'spyfall-pack-csv',
    extension: 'csv',
    type: 'text/csv',
    write: writeCsv,
  },
] as const

const builtIn = computed(() => new Map([...BUILT_IN].map(([id, pack]) => [id, shownPack(pack)])))
</script>

<template>
  <ShelfPage :id :material="PACKS" :built-in="builtIn" data-accent="crimson">
    <template #all>
      <p class="muted">{{ t('spyfall-pack-intro') }}</p>
      <ShelfList
        v-slot="{ id: packId, item }"
        :material="PACKS"
        :importer="PackImport"
        :built-in="builtIn"
      >
        <PackLink :id="packId" :pack="item" />
      </ShelfList>
    </template>
    <template #one="{ id: packId, item, leave }">
      <div v-if="BUILT_IN.has(packId)" class="stack">
        <p class="muted">
          {{ t('spyfall-pack-built-in', { count: item.locations.length }) }}
        </p>
        <ShelfActions :material="PACKS" :item :forms="FORMS" :why-not-export="null" />
        <LocationList :key="packId" :locations="item.locations" />
      </div>
      <PackEditor v-else :id="packId" :key="packId" :pack="item">
        <ShelfActions
          :id="packId"
          :material="PACKS"
          :item
          :forms="FORMS"
          :why-not-export="item.locations.length === 0 ? t('spyfall-pack-empty') : null"
          @deleted="leave"
        />
      </PackEditor>
    </template>
  </ShelfPage>
</template>
