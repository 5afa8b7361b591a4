<script setup lang="ts">
import { heart } from './shapes'
</script>

<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
    <circle cx="50" cy="53" r="46" fill="#c9720c" />
    <circle cx="50" cy="48" r="46" fill="#ffd03f" />
    <circle cx="50" cy="48" r="35" fill="#f09c16" />
    <circle cx="50" cy="50.5" r="32.5" fill="#ffe98f" />
    <path :d="heart(50, 52, 23)" fill="#9440ee" />
    <path
      d="M11 38q5-20 25-28M34 46q0-6 5-7"
      fill="none"
      stroke="#fff"
      stroke-width="5"
      stroke-linecap="round"
      opacity=".85"
    />
  </svg>
</template>
