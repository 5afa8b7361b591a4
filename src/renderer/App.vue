<template>
  <h1>K-POPOLY</h1>
</template>
