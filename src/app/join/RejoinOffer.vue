<script setup lang="ts">
import { Armchair, X } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '../../language/t'
import { forgetSeat, savedSeats, setTabSeat, tabSeat, type Seat } from '../../session/seats'
import AppButton from '../../ui/AppButton.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppSentence from '../../ui/AppSentence.vue'
import { confirm } from '../../ui/confirm'
import IconButton from '../../ui/IconButton.vue'
import PaperCard from '../../ui/PaperCard.vue'

/** With a code, only that room's seats. */
const { code } = defineProps<{ code?: string }>()

const router = useRouter()
const saved = shallowRef<Seat[]>([])
/** Unless told, the latest room's: an earlier one of the same evening is over. */
const seats = computed(() =>
  saved.value.filter((seat) => seat.code === (code ?? saved.value[0]?.code)),
)
const failed = ref(false)

async function load(): Promise<void> {
  saved.value = (await savedSeats()).map(({ seat }) => seat)
}

async function rejoin(seat: Seat): Promise<void> {
  const loaded = await import('../session').catch(() => null)
  failed.value = loaded === null
  if (!loaded) return
  await router.push(`/join/${seat.code}`)
  await loaded.useSession().join(seat)
}

async function forget(seat: Seat): Promise<void> {
  const agreed = await confirm({
    title: t('join-forget-title'),
    body: t('join-forget-body'),
    action: t('join-forget'),
    danger: true,
  })
  if (!agreed) return
  if (tabSeat()?.token === seat.token) setTabSeat(null)
  await forgetSeat(seat)
  await load()
}

void load()
</script>

<template>
  <PaperCard v-if="seats[0]" class="stack">
    <p>
      <AppSentence message="join-were-in">
        <template #code
          ><strong class="display" dir="ltr">{{ seats[0].code }}</strong></template
        >
      </AppSentence>
    </p>
    <AppNotice v-if="failed" tone="error">{{ t('join-not-loaded') }}</AppNotice>
    <div v-for="seat in seats" :key="seat.token" class="seat">
      <AppButton variant="primary" :icon="Armchair" @click="rejoin(seat)">
        {{ t('join-rejoin', { name: seat.shownName }) }}
      </AppButton>
      <IconButton
        :icon="X"
        :label="t('join-forget-seat', { name: seat.shownName })"
        @click="forget(seat)"
      />
    </div>
  </PaperCard>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--space-1);
}
</style>
