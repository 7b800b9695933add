<script setup lang="ts">
import { plural } from '../../../../ui/format'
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

defineProps<{ id?: string }>()

const FORMS = [
  ownFile(writeJson),
  {
    label: 'CSV',
    title: 'Spreadsheet',
    use: 'For Excel, Numbers or Google Sheets. It imports back the same.',
    extension: 'csv',
    type: 'text/csv',
    write: writeCsv,
  },
] as const
</script>

<template>
  <ShelfPage :id :material="PACKS" :built-in="BUILT_IN" data-accent="crimson">
    <template #all>
      <p class="muted">Play Spyfall in places of your own. Only the host needs the pack.</p>
      <ShelfList
        v-slot="{ id: packId, item }"
        :material="PACKS"
        :importer="PackImport"
        :built-in="BUILT_IN"
        none-yet="None yet. Start a new one, copy a built-in one, or import a spreadsheet, a note or a file from another Spyfall app."
      >
        <PackLink :id="packId" :pack="item" />
      </ShelfList>
    </template>
    <template #one="{ id: packId, item, leave }">
      <div v-if="BUILT_IN.has(packId)" class="stack">
        <p class="muted">
          {{ plural(item.locations.length, 'location') }}, built in. Copy the pack to change it.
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
          :why-not-export="item.locations.length === 0 ? 'It is empty' : null"
          @deleted="leave"
        />
      </PackEditor>
    </template>
  </ShelfPage>
</template>
