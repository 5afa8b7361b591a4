// Renders icon.svg as the icon.png that the installers are made from: npm run icon
import { chromium } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { chromiumOptions } from '../test/support/chromium'

const SIZE = 1024

async function renderIcon(): Promise<void> {
  const browser = await chromium.launch(chromiumOptions())
  try {
    const page = await browser.newPage({ viewport: { width: SIZE, height: SIZE } })
    await page.setContent(`<body style="margin: 0">${readFileSync('build/icon.svg', 'utf8')}</body>`)
    await page.screenshot({ path: 'build/icon.png', omitBackground: true })
  } finally {
    await browser.close()
  }
}

void renderIcon()
