<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { t } from '../../language/t'
import AppSheet from '../../ui/AppSheet.vue'
import IconButton from '../../ui/IconButton.vue'

const LanguageList = defineAsyncComponent(() => import('./LanguageList.vue'))

const open = ref(false)
</script>

<template>
  <div>
    <IconButton :icon="Languages" :label="t('language')" @click="open = true" />
    <AppSheet v-if="open" v-model:open="open" :title="t('language')">
      <LanguageList @chosen="open = false" />
    </AppSheet>
  </div>
</template>
