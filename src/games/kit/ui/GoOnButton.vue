<script setup lang="ts">
import { t } from '../../../language/t'
import AppButton from '../../../ui/AppButton.vue'
import type { Match } from '../../manifest'

/** The way past a wait, which only those who steer see. It takes what an `AppButton` takes. */
defineProps<{ match: Match }>()
</script>

<template>
  <AppButton v-if="match.steers"
    ><slot>{{ t('kit-go-on') }}</slot></AppButton
  >
</template>
