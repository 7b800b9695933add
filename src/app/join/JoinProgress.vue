<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { useSession } from '../session'
import { joinProblemWords } from './problems'

const session = useSession()
const joining = computed(() => session.joining)
const notice = useTemplateRef('notice')

watch(notice, (element) => element?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <template v-if="joining">
    <div v-if="joining.problem" ref="notice">
      <AppNotice tone="error">
        {{ joinProblemWords(joining.problem, joining.request.code) }}
      </AppNotice>
    </div>
    <div v-if="joining.trying" class="progress">
      <WaitingLine role="status">
        {{ joining.problem ? 'Still trying…' : `Looking for room ${joining.request.code}…` }}
      </WaitingLine>
      <AppButton variant="quiet" size="small" @click="session.reset()">Stop</AppButton>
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
.progress > button {
  flex: none;
}
</style>
