<script setup lang="ts">
import ActionBar from '../../game/questions/ActionBar.vue'
import { useControls } from '../../game/controls/controls'
import { useTable } from '../../game/shown/table'
import BiasPrompt from '../../game/questions/BiasPrompt.vue'
import BidPaddles from '../../game/questions/BidPaddles.vue'

const { state } = useTable()
const { candidate } = useControls()
</script>

<template>
  <div class="desk" data-testid="tv-desk">
    <BidPaddles v-if="state.auction" />
    <template v-else>
      <BiasPrompt v-if="candidate !== null" />
      <ActionBar />
    </template>
  </div>
</template>

<style scoped>
.desk {
  position: relative;
  display: grid;
  flex: none;
  align-content: end;
  justify-items: center;
  gap: 0.5em;
  min-height: 5.5rem;
  padding: 0 1.2rem 1rem;
  font-size: 0.9rem;
}
</style>
