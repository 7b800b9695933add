<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, ref } from 'vue'
import { isolate, t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'

/** The rest of a setup. `changed` names what is in force in there, so that none of it is a surprise. */
const { changed } = defineProps<{ changed: readonly (string | false | undefined)[] }>()

const open = ref(false)
const hint = computed(() =>
  open.value ? '' : changed.flatMap((label) => (label ? isolate(label) : [])).join(' · '),
)
</script>

<template>
  <AppButton
    size="small"
    block
    :icon="open ? ChevronUp : ChevronDown"
    :hint
    :aria-expanded="open"
    @click="open = !open"
  >
    {{ t('kit-more') }}
  </AppButton>
  <slot v-if="open" />
</template>
