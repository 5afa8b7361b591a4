<template>
  <svg viewBox="0 0 640 220" width="100%" role="img" aria-label="K-POPOLY">
    <text x="320" y="150" font-size="120" fill="#fff" text-anchor="middle">K-POPOLY</text>
  </svg>
</template>
