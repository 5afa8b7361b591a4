import vue from '@vitejs/plugin-vue'
import { availableParallelism } from 'node:os'
import icons from 'unplugin-icons/vite'
import { defineConfig } from 'vitest/config'

/** These replace modules and browser globals, so each file needs modules of its own. */
const ISOLATED = 'test/{renderer,main/desktop,main/discovery}/**/*.test.ts'

/** It writes and reads files of many megabytes. */
const ONLY_WHEN_THOROUGH = ['test/main/cli/bulk.test.ts']

const PATIENCE = { testTimeout: 60_000, hookTimeout: 60_000 }

export default defineConfig({
  test: {
    globalSetup: 'test/support/build-first.mjs',
    // Many of the host's tests wait for a socket or the disk.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        // Loading the engine and the host anew for each file would take longer than most of their tests.
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: [ISOLATED, ...(process.env.THOROUGH ? [] : ONLY_WHEN_THOROUGH)],
          isolate: false,
          setupFiles: 'test/support/before-tests.ts',
          ...PATIENCE,
        },
      },
      {
        plugins: [vue(), icons({ compiler: 'vue3' })],
        test: { name: 'isolated', pool: 'threads', include: [ISOLATED], css: { include: /\.css\?raw$/ }, ...PATIENCE },
      },
    ],
  },
})
