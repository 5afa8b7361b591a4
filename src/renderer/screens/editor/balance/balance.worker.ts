import '../../../kit/no-eval'
import { type Balance, type BalanceSetup, checkBalance } from '../../../../engine/board/balance'

export type BalanceReport = { played: number } | { balance: Balance }

const report = (message: BalanceReport) => postMessage(message)

addEventListener('message', ({ data }: MessageEvent<BalanceSetup>) => {
  report({ balance: checkBalance(data, (played) => report({ played })) })
})
