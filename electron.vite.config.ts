import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve, sep } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import icons from 'unplugin-icons/vite'
import { compression } from 'vite-plugin-compression2'

// Node 18 and Chromium 114 are what the Electron test runtime has.
const NODE_TARGET = 'node18'

/** See `src/protocol/build.ts`. What a system or an editor leaves in the folder is no part of it. */
function digestOfSources(): string {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/'))
  const sources = files.filter((file) => /\.(ts|vue|css|html|json)$/.test(file)).sort()
  const hash = createHash('sha256')
  for (const file of sources) hash.update(file).update(readFileSync(join('src', file)))
  return hash.digest('hex').slice(0, 16)
}

const __BUILD__ = JSON.stringify(digestOfSources())

export default defineConfig({
  main: {
    resolve: { alias: { 'when-exit': resolve('build/no-exit-hook.mjs') } },
    define: { __BUILD__ },
    build: {
      target: NODE_TARGET,
      rollupOptions: {
        input: { desktop: 'src/main/desktop/index.ts', cli: 'src/main/cli/index.ts' },
        output: {
          // One flat folder, so that __dirname is the same in every chunk.
          chunkFileNames: '[name]-[hash].js',
          postBanner: ({ name }) => (name === 'cli' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  },
  preload: { build: { target: NODE_TARGET } },
  renderer: {
    plugins: [
      vue(),
      icons({ compiler: 'vue3' }),
      // Browsers ask for Brotli only over https.
      compression({ algorithms: ['gzip'] }),
    ],
    define: { __BUILD__, __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false, __VUE_I18N_FULL_INSTALL__: false },
    build: {
      target: 'es2022',
      cssTarget: ['chrome114', 'safari15.4'],
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
      rollupOptions: {
        // The oldest iPhone lacks a part of es2022, and electron-vite takes no Safari as `target`.
        transform: { target: 'safari15.4' },
        checks: { pluginTimings: false },
      },
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
    },
  },
})
