<script setup lang="ts">
import { IdCard } from '@lucide/vue'
import { ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import { readKept } from './kept'

const code = ref<string>()
void readKept().then((kept) => (code.value = kept?.code))
</script>

<template>
  <AppButton v-if="code" block :icon="IdCard" :to="`/cards/${code}`">{{
    t('spyfall-cards-offer')
  }}</AppButton>
</template>
