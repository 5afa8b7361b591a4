import { shallowReactive } from 'vue'

/** The open dialogs, the topmost last. A modal dialog hides the rest of the page, so notices must move into it. */
export const openDialogs = shallowReactive(new Set<HTMLDialogElement>())
