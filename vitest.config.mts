import vue from '@vitejs/plugin-vue'
import icons from 'unplugin-icons/vite'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  plugins: [vue(), icons({ compiler: 'vue3' })],
  test: {
    include: ['test/**/*.test.ts'],
    css: { include: /\.css\?raw$/ },
    globalSetup: 'test/support/build-first.mjs',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
})
