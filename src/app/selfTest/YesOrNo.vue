<script setup lang="ts">
import { useId } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'

defineProps<{ question: string }>()
defineEmits<{ answer: [yes: boolean] }>()

const id = useId()
</script>

<template>
  <div class="stack" role="group" :aria-labelledby="id">
    <p :id="id">
      <strong>{{ question }}</strong>
    </p>
    <div class="row spread">
      <AppButton variant="primary" @click="$emit('answer', true)">{{ t('button-yes') }}</AppButton>
      <AppButton @click="$emit('answer', false)">{{ t('button-no') }}</AppButton>
    </div>
  </div>
</template>
