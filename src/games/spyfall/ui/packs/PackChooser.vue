<script setup lang="ts">
import { Download, ListChecks, Pencil, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '../../../../language/t'
import AppButton from '../../../../ui/AppButton.vue'
import AppNotice from '../../../../ui/AppNotice.vue'
import AppSheet from '../../../../ui/AppSheet.vue'
import FieldGroup from '../../../../ui/FieldGroup.vue'
import IconButton from '../../../../ui/IconButton.vue'
import { BUILT_IN, EXPANDED, keyOf } from '../../packs/builtIn'
import {
  findPack,
  mixPacks,
  offeredLocations,
  type BroughtPack,
  type Library,
  type MixProblem,
  type PackChoice,
} from '../../packs/mix'
import { MAX_LOCATIONS_IN_PLAY, MAX_ROLES, MIN_LOCATIONS_IN_PLAY } from '../../packs/pack'
import { library, shelf } from './library'
import LocationChooser from './LocationChooser.vue'
import { locationName, packName } from './names'
import PackEditor from './PackEditor.vue'
import PackImport from './PackImport.vue'
import { broughtPacks } from './twins'

/** `others` are the packs of the other device that steers. Of some, only the size is known. */
const { others = new Map<string, never>() } = defineProps<{
  others?: ReadonlyMap<string, BroughtPack & { size: number }>
}>()
const choice = defineModel<PackChoice>({ required: true })

const loaded = ref(false)
const importing = ref(false)
const picking = ref(false)
const editedId = ref<string>()
const edited = computed(() => library.value.packs.get(editedId.value ?? ''))
const all = computed(() => ({
  ...library.value,
  packs: new Map<string, BroughtPack>([...others, ...broughtPacks.value]),
}))
/** Mixing large packs is too slow to do again at each key, so it waits for the editor to close. */
const settled = computed<Library>((last) => (editedId.value && last) || all.value)
const offered = computed(() => offeredLocations(choice.value.packs, settled.value))
const ticked = computed(() => {
  const without = new Set(choice.value.without)
  return offered.value.filter((one) => !without.has(keyOf(one))).length
})
const problems = computed(() =>
  loaded.value && !hasUnlisted(choice.value.packs) && !editedId.value
    ? mixPacks(choice.value, settled.value).problems.map(worded)
    : [],
)

void shelf.load().then(() => (loaded.value = true))

function worded(problem: MixProblem): string {
  switch (problem.code) {
    case 'too-few':
      return t('spyfall-mix-too-few', { count: MIN_LOCATIONS_IN_PLAY, pack: packName(EXPANDED) })
    case 'too-many': {
      const [{ count }, max] = [problem, MAX_LOCATIONS_IN_PLAY]
      return t('spyfall-mix-too-many', { count, max, extra: count - max })
    }
    case 'crowded':
      return t('spyfall-mix-crowded', { count: MAX_ROLES, place: locationName(problem.location) })
    default:
      return t(`spyfall-mix-${problem.code}`)
  }
}

function hasUnlisted(ids: readonly string[]): boolean {
  return ids.some((id) => others.get(id)?.size !== others.get(id)?.locations.length)
}

/** Any change also forgets the packs that are no longer here, and locations that no pack has. */
function choose(ids: readonly string[]): void {
  const packs = ids.filter((id) => !loaded.value || findPack(id, all.value))
  const known = [...BUILT_IN.values(), ...all.value.packs.values()]
  const keys = new Set(known.flatMap((pack) => pack.locations.map(keyOf)))
  choice.value = {
    packs,
    without: choice.value.without.filter(
      (key) => keys.has(key) || !loaded.value || hasUnlisted([...others.keys()]),
    ),
  }
}

function toggle(id: string): void {
  const { packs } = choice.value
  choose(packs.includes(id) ? packs.filter((other) => other !== id) : [...packs, id])
}

/** The pack that is being made. It is ticked once there is something in it. */
let made: string | undefined

function makePack(): void {
  editedId.value = made = shelf.addEmpty()
}

/** Even where the choice is the same, what it stands for may not be. */
function finishEditing(): void {
  if (made) shelf.dropIfUntouched(made)
  choose([...choice.value.packs, ...(made && library.value.packs.has(made) ? [made] : [])])
  editedId.value = made = undefined
}
</script>

<template>
  <div class="stack pack-chooser">
    <FieldGroup :label="t('spyfall-packs-link')">
      <ul class="shelf-list">
        <li v-for="[id, pack] in [...BUILT_IN, ...shelf.sorted(), ...others]" :key="id">
          <label class="shelf-row">
            <input type="checkbox" :checked="choice.packs.includes(id)" @change="toggle(id)" />
            <span class="shelf-words">
              <span class="shelf-name"
                ><bdi>{{ packName(pack) }}</bdi></span
              >
              <span class="shelf-detail">{{
                t(others.has(id) ? 'spyfall-chooser-elsewhere' : 'spyfall-pack-size', {
                  count: others.get(id)?.size ?? pack.locations.length,
                })
              }}</span>
            </span>
          </label>
          <IconButton
            v-if="library.packs.has(id)"
            :icon="Pencil"
            :label="t('spyfall-chooser-edit', { name: packName(pack) })"
            @click="editedId = id"
          />
        </li>
      </ul>
    </FieldGroup>
    <AppNotice v-if="problems.length > 0" tone="warning" role="alert">
      <p v-for="problem in problems" :key="problem">{{ problem }}</p>
    </AppNotice>
    <div class="shelf-buttons">
      <AppButton
        size="small"
        block
        :icon="ListChecks"
        :why="
          offered.length > 0
            ? null
            : t(hasUnlisted(choice.packs) ? 'spyfall-choose-elsewhere' : 'spyfall-choose-empty')
        "
        @click="picking = true"
      >
        {{ t('spyfall-choose-count', { count: ticked, total: offered.length }) }}
      </AppButton>
      <AppButton size="small" :icon="Plus" @click="makePack">{{ t('spyfall-pack-new') }}</AppButton>
      <AppButton size="small" :icon="Download" @click="importing = true">{{
        t('spyfall-chooser-import')
      }}</AppButton>
    </div>

    <AppSheet v-model:open="picking" :title="t('spyfall-choose')">
      <LocationChooser
        :locations="offered"
        :without="choice.without"
        @update:without="choice = { packs: [...choice.packs], without: $event }"
      />
      <template #actions>
        <p class="tally tabular" role="status">
          {{ t('spyfall-ticked', { count: ticked, total: offered.length }) }}
        </p>
        <AppButton variant="primary" @click="picking = false">{{ t('button-done') }}</AppButton>
      </template>
    </AppSheet>
    <AppSheet
      :open="edited !== undefined"
      :title="t('spyfall-pack-edit')"
      @update:open="finishEditing"
    >
      <PackEditor v-if="editedId && edited" :id="editedId" :pack="edited" />
    </AppSheet>
    <PackImport v-model:open="importing" @imported="toggle" />
  </div>
</template>

<style scoped>
.pack-chooser {
  gap: var(--space-2);
}

.shelf-list {
  margin-top: var(--space-1);
}

.tally {
  align-self: center;
}
</style>
