/* eslint-disable @typescript-eslint/no-require-imports -- The test runtime loads only CommonJS. */
const { app, BrowserWindow } = require('electron')

// The one letter gives the window a first paint to time.
app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1366, height: 800, webPreferences: { sandbox: true, spellcheck: false } })
  return window.loadURL('data:text/html,<title>empty</title>K')
})
