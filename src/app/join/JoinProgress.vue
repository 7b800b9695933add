<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { joinProblemWords } from './problems'
import { useJoining } from './store'

const joining = useJoining()
const notice = useTemplateRef('notice')

watch(notice, (element) => element?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <template v-if="joining.wish">
    <div v-if="joining.problem" ref="notice">
      <AppNotice tone="error">
        {{ joinProblemWords(joining.problem, joining.wish.code) }}
      </AppNotice>
    </div>
    <div v-if="joining.trying" class="progress">
      <WaitingLine role="status">
        {{ joining.problem ? 'Still trying…' : `Looking for room ${joining.wish.code}…` }}
      </WaitingLine>
      <AppButton variant="quiet" size="small" @click="joining.cancel()">Stop</AppButton>
    </div>
  </template>
</template>

<style scoped>
.progress {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-2);
}
</style>
