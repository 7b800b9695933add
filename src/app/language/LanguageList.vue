<script setup lang="ts">
import { Check } from '@lucide/vue'
import { languages } from 'virtual:languages'
import { deviceLanguage } from '../../language/choice'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { useSettings } from '../settings/store'

const emit = defineEmits<{ chosen: [] }>()
const settings = useSettings()

function choose(language: string): void {
  void settings.update({ language })
  emit('chosen')
}
</script>

<template>
  <div class="languages">
    <AppButton
      v-for="{ tag, name } in languages"
      :key="tag"
      :variant="tag === deviceLanguage.tag ? 'primary' : undefined"
      :icon="tag === deviceLanguage.tag ? Check : undefined"
      :aria-pressed="tag === deviceLanguage.tag"
      :lang="tag"
      @click="choose(tag)"
      >{{ name }}</AppButton
    >
  </div>
  <p class="muted">{{ t('language-honesty') }}</p>
</template>

<style scoped>
.languages {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8.25rem, 1fr));
  gap: var(--space-2);
}

.languages > * {
  padding-inline: var(--space-2);
}

p {
  font-size: var(--text-s);
}
</style>
