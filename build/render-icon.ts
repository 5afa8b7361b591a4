// Renders icon.svg as the installers' icon, and as a small one that a checkout's window loads quickly: npm run icon
import { chromium } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { chromiumOptions } from '../test/support/chromium'

const SIZES = { 'icon.png': 1024, 'window-icon.png': 128 }

async function renderIcon(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions())
  try {
    for (const [file, size] of Object.entries(SIZES)) {
      const page = await browser.newPage({ viewport: { width: size, height: size } })
      await page.setContent(`<body style="margin: 0">${readFileSync('build/icon.svg', 'utf8')}</body>`)
      await page.screenshot({ path: `build/${file}`, omitBackground: true })
    }
  } finally {
    await browser.close()
  }
}

void renderIcon()
