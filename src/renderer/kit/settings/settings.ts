import { usePreferredLanguages, usePreferredReducedMotion, useStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, watchEffect } from 'vue'
import * as z from 'zod'
import { slugSchema } from '../../../engine/board/board'
import { STANDARD_BOARD_ID } from '../../../engine/board/standard-board'
import { PRESET_NAMES } from '../../../engine/house-rules'
import { speedSchema, tokenSchema } from '../../../protocol/room-view'
import { locale } from '../i18n/i18n'
import { cardLanguageFor, LANGUAGES, preferredLanguage } from '../i18n/languages'

export const LAYOUTS = ['auto', 'tv', 'table'] as const

/** A missing or unreadable field falls back alone, so the other settings are kept. */
const settingsSchema = z.looseObject({
  version: z.int().catch(1),
  /** Null follows the system. */
  language: z.enum(LANGUAGES).nullable().catch(null),
  speed: speedSchema.catch('normal'),
  muted: z.boolean().catch(false),
  /** In per cent. */
  volume: z.int().min(0).max(100).catch(100),
  layout: z.enum(LAYOUTS).catch('auto'),
  name: z.string().catch(''),
  token: tokenSchema.catch('lightstick'),
  /** The id of the board for solo play. */
  soloBoard: slugSchema.catch(STANDARD_BOARD_ID),
  soloPreset: z.enum(PRESET_NAMES).catch('classic'),
  shortcuts: z.boolean().catch(true),
  /** A turn that holds no more choices ends by itself. */
  autoEnd: z.boolean().catch(false),
  botLines: z.boolean().catch(true),
  seenHints: z.array(z.string()).catch(() => []),
})

export function readSettings(stored: string): z.infer<typeof settingsSchema> {
  try {
    return settingsSchema.parse(JSON.parse(stored))
  } catch {
    return settingsSchema.parse({})
  }
}

export const useSettings = defineStore('settings', () => {
  const chosen = useStorage('k-popoly.settings', readSettings('{}'), undefined, {
    serializer: { read: readSettings, write: JSON.stringify },
  })
  const systemLanguages = usePreferredLanguages()
  const motion = usePreferredReducedMotion()
  const language = computed(() => chosen.value.language ?? preferredLanguage(systemLanguages.value))
  const cardLanguage = computed(() => cardLanguageFor(language.value))
  const reducedMotion = computed(() => motion.value === 'reduce')

  watchEffect(() => (locale.value = language.value), { flush: 'sync' })

  return { chosen, language, cardLanguage, reducedMotion }
})
