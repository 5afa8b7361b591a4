import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/network/*.network.ts'],
    reporters: ['verbose'],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 45_000 } },
  },
})
