import { defineConfig } from '@playwright/test'
import { chromiumOptions } from './test/support/chromium'

export default defineConfig({
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // A browser test mostly waits for the game's own pace. The others share a display, a network or an installation.
  workers: process.argv.includes('--project=browser') ? 2 : 1,
  forbidOnly: true,
  // These games have real dice and real timing. A test that needed its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: [['list'], ['./test/support/times-reporter.ts']],
  projects: [
    { name: 'browser', testDir: 'test/e2e/browser', use: { launchOptions: chromiumOptions() } },
    { name: 'engines', testDir: 'test/e2e/engines' },
    { name: 'desktop', testDir: 'test/e2e/desktop', use: { launchOptions: chromiumOptions() } },
    { name: 'packages', testDir: 'test/e2e/packages', use: { launchOptions: chromiumOptions() } },
    { name: 'installer', testDir: 'test/e2e/installer' },
    { name: 'lan', testDir: 'test/e2e/lan', use: { launchOptions: chromiumOptions() } },
  ],
})
