export { n } from './i18n'
