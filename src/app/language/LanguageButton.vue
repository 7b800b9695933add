<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { defineAsyncComponent, ref } from 'vue'
import { deviceLanguage } from '../../language/choice'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import IconButton from '../../ui/IconButton.vue'

const LanguageList = defineAsyncComponent(() => import('./LanguageList.vue'))

/** With `named`, it is a full button that shows the language. */
defineProps<{ named?: boolean }>()

const open = ref(false)
</script>

<template>
  <div>
    <AppButton v-if="named" :icon="Languages" block @click="open = true">
      {{ t('language-now', { name: deviceLanguage.name }) }}
    </AppButton>
    <IconButton v-else :icon="Languages" :label="t('language')" @click="open = true" />
    <AppSheet v-if="open" v-model:open="open" :title="t('language')">
      <LanguageList @chosen="open = false" />
    </AppSheet>
  </div>
</template>
