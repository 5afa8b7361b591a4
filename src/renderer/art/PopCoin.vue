<template>
  <svg viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
    <circle cx="50" cy="50" r="44" fill="#ffd65c" />
  </svg>
</template>
