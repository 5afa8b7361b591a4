// The README's pictures of a TV and two phones in one real game, set side by side.
import { beginShow, openStep } from '../test/e2e/browser/support/shows'
import { playMove, resumeSave } from '../test/e2e/browser/support/steps'
import { FULL_HD, holdMoments } from '../test/e2e/browser/support/tv'
import { newKey } from '../test/support/client'
import { spawnHost } from '../test/support/host-process'
import { writeSavedGame } from '../test/support/late-game'
import { gameInShow } from '../test/support/saved-show'

const SETTLE_MS = 4500
const FRAME = { width: 1960, height: 840 }
const STYLE = `
  body { margin: 0; height: 100vh; overflow: hidden; background: radial-gradient(90% 90% at 45% 30%, #5a2fc2, #170a36) }
  img { position: absolute; background: #0b0518; box-shadow: 0 0 0 2px #a58ce866, 0 24px 60px #08021c }
  .tv { top: 44px; left: 40px; width: 1290px; padding: 14px; border-radius: 20px }
  .phone { width: 250px; padding: 9px; border-radius: 34px }
  .phone:nth-of-type(2) { top: 70px; left: 1655px; transform: rotate(3deg) }
  .phone:nth-of-type(3) { top: 230px; left: 1382px; transform: rotate(-3deg) }
`

/** Seat 0 is about to take a large pot, on a crowded board with everyone still in. */
function jackpot({ players, groups }, _, events) {
  const isCrowded = Object.keys(groups).length >= 16 && players.every(({ bankrupt }) => !bankrupt)
  return isCrowded && events.some(({ type, seat, pops }) => type === 'potTaken' && seat === 0 && pops >= 300)
}

export const TV_SCENES = {
  tv: {
    game: (cast) => ({ ...cast, until: jackpot, stopShort: true }),
    bots: 4,
    async play(tv, phones) {
      await playMove(phones[0])
      await tv.locator('[data-moment="potTaken"]').waitFor()
      await phones[1].getByTestId('guess-seven').tap()
      await tv.waitForTimeout(SETTLE_MS)
    },
  },
  show: {
    game: (cast) => gameInShow('album-pull', cast),
    bots: 2,
    async play(_tv, phones) {
      await beginShow(...phones)
      for (let album = 0; album < 3; album++) await Promise.all(phones.map(openAlbum))
    },
  },
}

async function openAlbum(phone) {
  await phone.getByTestId('open-album').tap()
  await openStep(phone).waitFor({ state: 'hidden' })
  await openStep(phone).waitFor()
}

export async function takeTvPicture(browser, scene, { names, phone, path }) {
  const host = await spawnHost()
  try {
    const keys = [newKey(), newKey()]
    const seats = [...keys, ...Array(scene.bots).fill('normal')]
    const { room } = writeSavedGame(host.dataDir, scene.game({ names, seats }))
    const tv = await browser.newPage({ locale: 'en', viewport: FULL_HD })
    await tv.addInitScript(holdMoments)
    await tv.goto(host.url)
    await resumeSave(tv)

    const phones = []
    for (const key of keys) {
      const page = await browser.newPage({ locale: 'en', ...phone })
      const visits = [{ key, host: null, room, admitted: true, staying: true, seenAt: Date.now() }]
      await page.addInitScript(
        (json) => (localStorage['k-popoly.visits'] = json),
        JSON.stringify({ version: 1, visits }),
      )
      await page.goto(`http://${host.link.host}/`)
      await page.getByTestId('table').waitFor()
      phones.push(page)
    }
    await scene.play(tv, phones)

    const screens = [tv, phones[1], phones[0]]
    const images = []
    for (const screen of screens) images.push((await screen.screenshot()).toString('base64'))
    await Promise.all(screens.map((screen) => screen.close()))
    await compose(browser, images, path)
  } finally {
    await host.stop()
  }
}

async function compose(browser, images, path) {
  const page = await browser.newPage({ viewport: FRAME })
  const tags = images.map(
    (data, index) => `<img class="${index ? 'phone' : 'tv'}" src="data:image/png;base64,${data}">`,
  )
  await page.setContent(`<style>${STYLE}</style>${tags.join('')}`)
  await page.screenshot({ path, quality: 88 })
  await page.close()
}
