<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import CarryOn from '../moving/CarryOn.vue'
import { useSession } from '../session'
import { joinProblemWords } from './problems'

defineEmits<{ scan: [] }>()

const session = useSession()
const joining = computed(() => session.joining)
/** It has paired with a guest who has lost the host. */
const hasCompany = computed(() => session.stay?.prospects.value.hasCompany)
const notice = useTemplateRef('notice')

watch(notice, (element) => element?.scrollIntoView({ block: 'nearest' }))
</script>

<template>
  <template v-if="joining">
    <AppNotice v-if="hasCompany" role="status">
      {{ t('join-has-company') }}
    </AppNotice>
    <div v-else-if="joining.problem" ref="notice">
      <AppNotice :tone="joining.problem === 'slow' ? 'warning' : 'error'" role="alert">
        <p>{{ joinProblemWords(joining.problem, joining.request.code) }}</p>
        <AppButton v-if="joining.problem === 'unreachable'" size="small" @click="$emit('scan')">{{
          t('join-scan-cards')
        }}</AppButton>
      </AppNotice>
    </div>
    <div v-if="joining.trying" class="progress">
      <WaitingLine role="status">
        {{
          joining.problem
            ? t('join-still-trying')
            : t('join-looking', { code: joining.request.code })
        }}
      </WaitingLine>
      <AppButton variant="quiet" size="small" @click="session.reset()">{{
        t('join-stop')
      }}</AppButton>
    </div>
    <CarryOn
      v-if="session.stay"
      class="carry-on"
      :stay="session.stay"
      :lost="joining.problem !== null"
    />
  </template>
</template>

<style scoped>
.carry-on {
  overflow: hidden;
  border-radius: var(--radius-m);
}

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
