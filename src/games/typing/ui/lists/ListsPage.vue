<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { csvFile } from '../../../../engine/csv'
import { isolate, t } from '../../../../language/t'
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
    title: 'shelf-spreadsheet',
    use: 'typing-list-csv',
    extension: 'csv',
    type: 'text/csv',
    write: ({ kind, entries }: WordList) => csvFile([kind, ...entries].map((cell) => [cell])),
  },
] as const

function sampleOf(list: WordList): string {
  const entries = list.entries.slice(0, WORDS_SHOWN).map(isolate).join(', ')
  return t('typing-list-sample', { size: sizeText(LISTS, list), entries })
}

function whyNotExport(list: WordList): string | null {
  const why = whyUnplayable(list)
  return why && t('typing-list-needs', why)
}
</script>

<template>
  <ShelfPage :id :material="LISTS" data-accent="teal">
    <template #all>
      <p class="muted">
        {{ t('typing-list-intro') }}
      </p>
      <ShelfList v-slot="{ id: listId, item }" :material="LISTS" :importer="ListImport">
        <RouterLink class="shelf-row" :to="`/words/${listId}`">
          <span class="shelf-words">
            <span class="shelf-name"
              ><bdi>{{ item.name }}</bdi></span
            >
            <span class="shelf-detail is-clipped">
              {{ sampleOf(item) }}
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
          :why-not-export="whyNotExport(item)"
          @deleted="leave"
        />
      </ListEditor>
    </template>
  </ShelfPage>
</template>
