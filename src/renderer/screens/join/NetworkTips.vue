<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import IconHost from '~icons/ph/laptop-bold'
import IconFirewall from '~icons/ph/shield-check-bold'
import IconWifi from '~icons/ph/wifi-high-bold'

// A browser got this page from the host, so the firewall is open and the Wi-Fi was right.
const TIPS = window.desktop
  ? { wifi: IconWifi, firewall: IconFirewall, running: IconHost }
  : { running: IconHost, stillWifi: IconWifi }

const { t } = useI18n()
</script>

<template>
  <ul>
    <li v-for="(icon, tip) in TIPS" :key="tip">
      <component :is="icon" aria-hidden="true" />{{ t(`join.tips.${tip}`) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.625rem;
  padding: 0.875rem;
  border-radius: var(--radius);
  background: var(--well);
  font-size: 0.9375rem;
  text-align: start;
}

li {
  display: flex;
  gap: 0.625rem;
}

svg {
  color: var(--accent);
  font-size: 1.1rem;
}
</style>
