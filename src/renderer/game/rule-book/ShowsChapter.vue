<script setup lang="ts">
import { shallowRef } from 'vue'
import { SHOWS } from '../../../shows/catalogue'
import type { Show } from '../../../shows/show'
import { t } from '../../kit/i18n/i18n'
import AppButton from '../../kit/ui/AppButton.vue'
import ShowPoster from '../show-parts/ShowPoster.vue'
import ShowTrial from '../show-parts/ShowTrial.vue'

const tried = shallowRef<Show | null>(null)
</script>

<template>
  <p>{{ t('show.intro') }}</p>
  <div class="auto-grid">
    <ShowPoster v-for="show in SHOWS" :key="show.name" class="well" :name="show.name" plays>
      <AppButton variant="primary" :data-testid="`try-${show.name}`" @click="tried = show">{{
        t('show.try')
      }}</AppButton>
    </ShowPoster>
  </div>
  <ShowTrial v-if="tried" :show="tried" @close="tried = null" />
</template>
