import './kit/no-eval'
import './kit/theme/theme.css'
import './kit/theme/parts.css'
import './kit/theme/text.css'
import { createPinia } from 'pinia'
import { createApp, watchEffect } from 'vue'
import App from './App.vue'
import { i18n } from './kit/i18n/i18n'
import { followAddressBar } from './game/session/address-bar'
import { followDesktop } from './game/session/desktop-window'
import { prepareSession } from './prepare-session'
import { useSettings } from './kit/settings/settings'

const app = createApp(App).use(createPinia()).use(i18n)
const settings = useSettings()
watchEffect(() => {
  document.documentElement.lang = settings.language
  window.desktop?.setLanguage(settings.language)
})

prepareSession()
if (window.desktop) void followDesktop(window.desktop)
else followAddressBar()
window.desktop?.showWindow()
app.mount('#app')
