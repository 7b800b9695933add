<script setup lang="ts">
import { Bot, Crown, Keyboard, LogIn, Settings, Smartphone, Trophy } from '@lucide/vue'
import { type Component, defineAsyncComponent } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../../language/t'
import AppButton from '../../ui/AppButton.vue'
import { manifests } from '../../games/manifests'
import { withMessages } from '../../language/load'
import LanguageButton from '../language/LanguageButton.vue'
import GameFan from './GameFan.vue'

/** Even asking for these takes time, so the buttons are painted first. */
const afterPaint = (load: () => Promise<{ default: Component }>) =>
  defineAsyncComponent(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    return withMessages(['app'], load())
  })
const HomeOffers = afterPaint(() => import('./HomeOffers.vue'))
const HomeStatus = afterPaint(() => import('./HomeStatus.vue'))

const links = [
  ...manifests.flatMap(({ pages }) => pages ?? []).flatMap(({ link }) => link ?? []),
  { label: 'home-records', to: '/records', icon: Trophy },
  { label: 'home-settings', to: '/settings', icon: Settings },
] as const
const solos = manifests.filter(({ solo }) => solo)
</script>

<template>
  <main class="home">
    <LanguageButton class="language" />
    <div class="lid">
      <h1 tabindex="-1">Parlour</h1>
      <p class="muted">{{ t('home-tagline') }}</p>
      <GameFan />
    </div>
    <div class="ways">
      <HomeOffers />
      <AppButton variant="primary" size="large" block :icon="Crown" to="/host">{{
        t('home-host')
      }}</AppButton>
      <AppButton size="large" block :icon="LogIn" to="/join">{{ t('home-join') }}</AppButton>
      <AppButton block :icon="Smartphone" to="/one-phone" :hint="t('home-one-phone-hint')">{{
        t('home-one-phone')
      }}</AppButton>
      <div class="alone">
        <AppButton :icon="Bot" to="/demo" :hint="t('home-demo-hint')">{{
          t('home-demo')
        }}</AppButton>
        <AppButton
          v-for="({ id, title: game }, index) in solos"
          :key="id"
          :icon="Keyboard"
          :hint="t('home-solo-hint', { game })"
          :to="index ? `/solo/${id}` : '/solo'"
          >{{ solos.length > 1 ? t('home-solo-game', { game }) : t('home-solo') }}</AppButton
        >
      </div>
      <nav :aria-label="t('home-more')">
        <RouterLink v-for="link in links" :key="link.to" :to="link.to">
          <component :is="link.icon" :size="20" aria-hidden="true" />
          {{ t(link.label) }}
        </RouterLink>
      </nav>
      <div class="status"><HomeStatus /></div>
    </div>
  </main>
</template>

<style scoped>
.home {
  display: grid;
  grid-template-columns: minmax(0, 26rem);
  align-content: space-evenly;
  justify-content: center;
  gap: var(--space-4);
  min-height: var(--screen-height);
  padding: max(var(--space-3), env(safe-area-inset-top)) var(--space-4)
    max(var(--space-2), env(safe-area-inset-bottom));
}

.language {
  position: absolute;
  inset-block-start: max(var(--space-1), env(safe-area-inset-top));
  inset-inline-end: max(var(--space-1), env(safe-area-inset-left), env(safe-area-inset-right));
  z-index: 1;
}

.lid {
  container-type: inline-size;
  text-align: center;
}

h1 {
  font-size: min(21cqw, 10vh);
  line-height: 1;
  letter-spacing: -0.02em;
}

.lid p {
  margin-top: var(--space-1);
  font-size: max(var(--text-m), 3.6cqw);
  text-wrap: balance;
}

.ways {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}

.alone {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
}

/* One with a long word takes more of the row, or a row of its own. */
.alone > * {
  flex: 1 1 8.5rem;
  min-width: min-content;
  padding-inline: var(--space-1);
  font-size: clamp(var(--text-s), 4.4vw * var(--grow), var(--text-m));
}

.alone :deep(.face) {
  overflow-wrap: normal;
}

nav {
  display: flex;
  flex-wrap: wrap;
  column-gap: var(--space-1);
}

nav a {
  flex: 1 1 4rem;
  display: grid;
  justify-items: center;
  gap: 2px;
  align-content: start;
  padding-block: var(--space-2);
  line-height: 1.2;
  text-align: center;
  border-radius: var(--radius-m);
  color: var(--text-muted);
  font-size: var(--text-s);
  text-decoration: none;
}

nav a:hover {
  background: var(--surface);
  color: var(--text);
}

.status {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  min-height: 1.5rem;
}

/* On iOS the installed app has storage of its own, and would open with no seat to go back to. */
.ways :deep(.rejoin:not(:empty) ~ .status .install),
.ways :deep(:is(.rejoin, .install):empty) {
  display: none;
}

@media (min-width: 40rem) and (orientation: landscape) {
  .home {
    grid-template-columns: minmax(0, min(48rem, 85vh)) minmax(18rem, 24rem);
    align-items: center;
    gap: 5vw;
    padding-inline: max(5vw, env(safe-area-inset-left));
  }

  h1 {
    font-size: 21cqw;
  }
}

@media (min-width: 90rem) and (min-height: 56rem) {
  .home {
    grid-template-columns: 48rem 32rem;
  }

  .ways {
    zoom: 1.35;
  }
}
</style>
