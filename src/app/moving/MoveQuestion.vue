<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '../../language/t'
import type { RoomHandle } from '../../session/handle'
import AppButton from '../../ui/AppButton.vue'
import AppSheet from '../../ui/AppSheet.vue'
import WaitingLine from '../../ui/WaitingLine.vue'
import { useSession } from '../session'

const { handle } = defineProps<{ handle: RoomHandle }>()
const session = useSession()
const { room, me, connected } = handle

const isAsked = computed(() => {
  const { move } = room.value.helm
  return connected.value && move?.asking === true && move.to === me.value.id
})
const accepted = ref(false)
watch(isAsked, () => (accepted.value = false))

function accept(): void {
  accepted.value = true
  session.stay?.device.acceptMove()
}

function decline(): void {
  if (isAsked.value) handle.command({ type: 'answerMove', accept: false })
}
</script>

<template>
  <AppSheet :open="isAsked" :title="t('moving-ask-title')" @update:open="decline">
    <p>
      {{ t('moving-ask-body') }}
    </p>
    <p>{{ t('moving-ask-awake') }}</p>
    <WaitingLine v-if="accepted" role="status">{{ t('moving-fetching') }}</WaitingLine>
    <template #actions>
      <AppButton @click="decline">{{ t('button-not-now') }}</AppButton>
      <AppButton variant="primary" :disabled="accepted" @click="accept">{{
        t('moving-accept')
      }}</AppButton>
    </template>
  </AppSheet>
</template>
