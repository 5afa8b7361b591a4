/**
 * Names that a spreadsheet would run as a formula or turn into something else: =A1, 007, 1-2, 2PM.
 * Those that already have apostrophes in front count too, so that every name can be told from every other.
 */
const AT_RISK = /^'*(?:[=+\-@＝＋－＠]|(?:0\d+|\d+(?:[-/.,:e]\d+)+|\d+ ?[ap]m|true|false|sand|falsk)$)/i

/** An apostrophe in front keeps a spreadsheet's hands off the name. */
export function guardName(name: string): string {
  return AT_RISK.test(name) ? `'${name}` : name
}

export function unguardName(cell: string): string {
  return cell.startsWith("'") && AT_RISK.test(cell) ? cell.slice(1) : cell
}
