<script setup lang="ts">
import { computed, ref } from 'vue'
import AppButton from '../../kit/ui/AppButton.vue'
import AppDialog from '../../kit/ui/AppDialog.vue'
import { useLayout } from '../../kit/ui/layout'
import AlbumButton from './AlbumButton.vue'
import CardBack from './CardBack.vue'
import CardReveal from './CardReveal.vue'
import { useCardsDealt } from './cards-dealt'

const dealt = useCardsDealt()
const { layout } = useLayout()
const open = ref(false)

const count = computed(() => dealt.cards.length)
const isWaiting = computed(() => dealt.cards.some(({ isTurned }) => !isTurned))
</script>

<template>
  <template v-if="dealt.cards[0]">
    <AppButton :class="{ waiting: isWaiting }" data-testid="open-cards" @click="open = true">
      <CardBack class="peek rigid" :token="dealt.cards[0].token" />{{ dealt.title }}
    </AppButton>
    <AppDialog v-model:open="open" :title="dealt.title" :size="count > 2 ? 'large' : count > 1 ? 'medium' : 'small'">
      <CardReveal class="table" :class="[layout, { alone: count === 1, many: count > 4 }]" :patience-ms="0" />
      <template #actions><AlbumButton /></template>
    </AppDialog>
  </template>
</template>

<style scoped>
.waiting {
  --face: var(--holo);
  --edge: var(--edge-chosen);
  color: var(--ink);
}

.peek {
  --card-width: 1.9rem;
  margin-block: -0.9rem -0.4rem;
  transform: rotate(-10deg);
}

.waiting .peek {
  animation: beckon 0.7s 1.6s 3;
}

.table {
  --card-width: clamp(7.5rem, min(36vw, 30vh), 11rem);
}

.alone {
  --card-width: clamp(7.5rem, min(58vw, 33vh), 16rem);
}

.many {
  --card-width: 7.5rem;
}

/* The words stand beside the card, which gets all the height that the dialog leaves. */
.sideways {
  --card-width: clamp(5.5rem, (100dvh - 11rem) / 1.5, 11rem);
  --arrangement: 'card whose' 1fr 'card caption' 1fr / auto 7rem;
}

@keyframes beckon {
  30% {
    transform: translateY(-0.4rem) rotate(8deg);
  }
}
</style>
