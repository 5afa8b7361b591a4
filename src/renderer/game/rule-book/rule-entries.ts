import { h, type VNode } from 'vue'
import type { ClassicRule, HouseRules } from '../../../engine/house-rules'
import PopCoin from '../../kit/art/PopCoin.vue'
import ReactionArt from '../../kit/art/ReactionArt.vue'
import TileArt from '../../kit/art/TileArt.vue'
import TokenArt from '../../kit/art/TokenArt.vue'

type HouseRule = keyof HouseRules

interface Entry {
  key: ClassicRule
  picture: () => VNode
  /** Its last sentence, `denial`, is left out under any of these. */
  deniedUnless?: HouseRule[]
}

export const TWELVE_RULES: Entry[] = [
  { key: 'room', picture: () => h(TokenArt, { token: 'lightstick' }) },
  { key: 'money', picture: () => h(PopCoin) },
  { key: 'firstLap', picture: () => h(TokenArt, { token: 'bunny' }) },
  { key: 'turn', picture: () => h(TokenArt, { token: 'microphone' }) },
  { key: 'start', picture: () => h(TileArt, { kind: 'start' }) },
  { key: 'buy', picture: () => h(TokenArt, { token: 'fingerHeart' }), deniedUnless: ['auctions'] },
  { key: 'rent', picture: () => h(ReactionArt, { reaction: 'cry' }), deniedUnless: ['knockout', 'debts', 'advance'] },
  { key: 'build', picture: () => h(TokenArt, { token: 'star' }) },
  { key: 'doubles', picture: () => h(ReactionArt, { reaction: 'fire' }) },
  { key: 'jail', picture: () => h(TileArt, { kind: 'jail' }) },
  { key: 'parking', picture: () => h(TileArt, { kind: 'parking' }) },
  { key: 'winner', picture: () => h(TokenArt, { token: 'crown' }) },
]

export const ADDED_PICTURES: Partial<Record<HouseRule, () => VNode>> = {
  bias: () => h(ReactionArt, { reaction: 'heart' }),
  sets: () => h(TokenArt, { token: 'headphones' }),
  auctions: () => h(ReactionArt, { reaction: 'wow' }),
  trading: () => h(ReactionArt, { reaction: 'clap' }),
  debts: () => h(PopCoin),
  comeback: () => h(ReactionArt, { reaction: 'laugh' }),
  shows: () => h(TokenArt, { token: 'microphone' }),
  backstage: () => h(TileArt, { kind: 'luck' }),
  advance: () => h(ReactionArt, { reaction: 'cry' }),
  buildLimit: () => h(TokenArt, { token: 'star' }),
  giftLimit: () => h(TokenArt, { token: 'bubbleTea' }),
}
