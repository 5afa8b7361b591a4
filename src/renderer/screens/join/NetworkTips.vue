<script setup lang="ts">
import IconHost from '~icons/ph/laptop-bold'
import IconFirewall from '~icons/ph/shield-check-bold'
import IconWifi from '~icons/ph/wifi-high-bold'
import { t } from '../../kit/i18n/i18n'

// A browser got this page from the host, so the firewall is open and the Wi-Fi was right.
const TIPS = window.desktop
  ? { wifi: IconWifi, firewall: IconFirewall, running: IconHost }
  : { running: IconHost, stillWifi: IconWifi }
</script>

<template>
  <ul class="well stack">
    <li v-for="(icon, tip) in TIPS" :key="tip" class="inline gap-l">
      <component :is="icon" class="text-accent text-l" aria-hidden="true" />{{ t(`join.tips.${tip}`) }}
    </li>
  </ul>
</template>

<style scoped>
ul {
  text-align: start;
}
</style>
