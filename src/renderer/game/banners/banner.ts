import type { Component } from 'vue'

/** `text` names a text among the menu’s banners. Its `words` are shown as they are, and `count` picks its plural. */
export interface Sentence {
  text: string
  words?: Record<string, string>
  count?: number
}

/** `kind` names the first sentence's text, and the keys of `actions` name the menu’s actions. */
export interface Banner {
  kind: string
  /** Another text for the first sentence, where this screen needs its own words. */
  text?: string
  icon: Component
  words?: Record<string, string>
  count?: number
  more?: Sentence[]
  /** Tells two banners of one kind apart. */
  about?: string
  urgent?: boolean
  /** A link whose QR code takes the icon's place. */
  qr?: string
  actions?: Record<string, () => unknown>
}
