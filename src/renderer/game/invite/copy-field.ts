/** False if the browser would not copy. The text is then left selected, for the player to copy. */
export async function copyField(field: HTMLInputElement): Promise<boolean> {
  if (window.desktop) {
    window.desktop.copyText(field.value)
    return true
  }
  try {
    await navigator.clipboard.writeText(field.value)
    return true
  } catch {
    // A page on plain http has no clipboard API.
    field.focus()
    field.setSelectionRange(0, field.value.length)
    return document.execCommand('copy')
  }
}
