<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { csvFile } from '../../../../engine/csv'
import { ownFile, sizeText } from '../../../kit/ui/shelf/material'
import ShelfActions from '../../../kit/ui/shelf/ShelfActions.vue'
import ShelfList from '../../../kit/ui/shelf/ShelfList.vue'
import ShelfPage from '../../../kit/ui/shelf/ShelfPage.vue'
import { whyUnplayable, writeJson, type WordList } from '../../lists/list'
import ListEditor from './ListEditor.vue'
import ListImport from './ListImport.vue'
import { LISTS } from './shelf'

defineProps<{ id?: string }>()

const WORDS_SHOWN = 8
const FORMS = [
  ownFile(writeJson),
  {
    label: 'CSV',
    title: 'Spreadsheet',
    use: 'For Excel, Numbers or Google Sheets, with one to a row.',
    extension: 'csv',
    type: 'text/csv',
    write: ({ kind, entries }: WordList) => csvFile([kind, ...entries].map((cell) => [cell])),
  },
] as const
</script>

<template>
  <ShelfPage :id :material="LISTS" data-accent="teal">
    <template #all>
      <p class="muted">
        Type words of your own in any mode, alone or in a race. Only the host needs the list.
      </p>
      <ShelfList
        v-slot="{ id: listId, item }"
        :material="LISTS"
        :importer="ListImport"
        none-yet="None yet. Start a new one, or import this week’s spellings from a note or a spreadsheet."
      >
        <RouterLink class="shelf-row" :to="`/words/${listId}`">
          <span class="shelf-words">
            <span class="shelf-name">{{ item.name }}</span>
            <span class="shelf-detail is-clipped">
              {{ sizeText(LISTS, item) }}: {{ item.entries.slice(0, WORDS_SHOWN).join(', ') }}
            </span>
          </span>
          <ChevronRight class="muted" aria-hidden="true" />
        </RouterLink>
      </ShelfList>
    </template>
    <template #one="{ id: listId, item, leave }">
      <ListEditor :id="listId" :key="listId" :list="item">
        <ShelfActions
          :id="listId"
          :material="LISTS"
          :item
          :forms="FORMS"
          :why-not-export="whyUnplayable(item)"
          @deleted="leave"
        />
      </ListEditor>
    </template>
  </ShelfPage>
</template>
