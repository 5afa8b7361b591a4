/** The levels that a room can seat. */
export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const

export type BotLevel = (typeof BOT_LEVELS)[number]
