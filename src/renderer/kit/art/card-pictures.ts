import type { Component } from 'vue'
import FirstPlaceMedal from '~icons/fluent-emoji-flat/1st-place-medal'
import AdmissionTickets from '~icons/fluent-emoji-flat/admission-tickets'
import AirplaneDeparture from '~icons/fluent-emoji-flat/airplane-departure'
import BeachWithUmbrella from '~icons/fluent-emoji-flat/beach-with-umbrella'
import BirthdayCake from '~icons/fluent-emoji-flat/birthday-cake'
import ChartIncreasing from '~icons/fluent-emoji-flat/chart-increasing'
import ClapperBoard from '~icons/fluent-emoji-flat/clapper-board'
import CloudWithRain from '~icons/fluent-emoji-flat/cloud-with-rain'
import Dress from '~icons/fluent-emoji-flat/dress'
import FaceWithHandOverMouth from '~icons/fluent-emoji-flat/face-with-hand-over-mouth'
import FaceWithSpiralEyes from '~icons/fluent-emoji-flat/face-with-spiral-eyes'
import FerrisWheel from '~icons/fluent-emoji-flat/ferris-wheel'
import GemStone from '~icons/fluent-emoji-flat/gem-stone'
import GlobeShowingAsiaAustralia from '~icons/fluent-emoji-flat/globe-showing-asia-australia'
import Handbag from '~icons/fluent-emoji-flat/handbag'
import HeartHands from '~icons/fluent-emoji-flat/heart-hands'
import LoveLetter from '~icons/fluent-emoji-flat/love-letter'
import LowBattery from '~icons/fluent-emoji-flat/low-battery'
import MagicWand from '~icons/fluent-emoji-flat/magic-wand'
import MirrorBall from '~icons/fluent-emoji-flat/mirror-ball'
import MoneyBag from '~icons/fluent-emoji-flat/money-bag'
import MoneyWithWings from '~icons/fluent-emoji-flat/money-with-wings'
import MusicalNotes from '~icons/fluent-emoji-flat/musical-notes'
import OpticalDisk from '~icons/fluent-emoji-flat/optical-disk'
import Package from '~icons/fluent-emoji-flat/package'
import PoliceCarLight from '~icons/fluent-emoji-flat/police-car-light'
import Rocket from '~icons/fluent-emoji-flat/rocket'
import RunningShoe from '~icons/fluent-emoji-flat/running-shoe'
import StarStruck from '~icons/fluent-emoji-flat/star-struck'
import Trophy from '~icons/fluent-emoji-flat/trophy'
import type { Card, Deck, Effect } from '../../../engine/board/board'
import { standardBoard } from '../../../engine/board/standard-board'

const BY_ID: Record<string, Component> = {
  'fly-to-seoul': AirplaneDeparture,
  coachella: FerrisWheel,
  'world-tour': GlobeShowingAsiaAustralia,
  'forgot-choreography': FaceWithSpiralEyes,
  'day-off': BeachWithUmbrella,
  'leaked-comeback': FaceWithHandOverMouth,
  'music-show-win': FirstPlaceMedal,
  'brand-ambassador': Handbag,
  'dance-challenge': MirrorBall,
  'streaming-record': ChartIncreasing,
  'fan-meeting': HeartHands,
  'ending-fairy': MagicWand,
  'lightstick-batteries': LowBattery,
  'stage-outfit': Dress,
  'vocal-coach': MusicalNotes,
  'music-video': ClapperBoard,
  'rained-out': CloudWithRain,
  daesang: Trophy,
  'rare-photocard': GemStone,
  fansign: LoveLetter,
  'birthday-cafe': BirthdayCake,
  'front-row': StarStruck,
  customs: Package,
  'every-version': OpticalDisk,
  'concert-tickets': AdmissionTickets,
}

const BY_EFFECT: Record<Effect['kind'], Component> = {
  gain: MoneyBag,
  pay: MoneyWithWings,
  move: RunningShoe,
  advanceTo: Rocket,
  goToJail: PoliceCarLight,
}

const STANDARD = standardBoard()

/** A rewritten card keeps its id, so a standard picture is used only while the title is the standard one too. */
export function cardPicture(deck: Deck, { id, title, effect }: Card): Component {
  const isStandard = STANDARD[deck].some(
    (card) => card.id === id && card.title.en === title.en && card.title.da === title.da,
  )
  return (isStandard && BY_ID[id]) || BY_EFFECT[effect.kind]
}
