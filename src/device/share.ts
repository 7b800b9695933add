/** Safari reads a download's address some time after the click. */
const DOWNLOAD_LIFETIME_MS = 60_000

/** Gives whether the text is now on the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text)
    return true
  } catch {
    return copyByCommand(text)
  }
}

/** False if there is no share sheet, or it failed. Closing the sheet is the user's choice, not a failure. */
export async function shareLink(url: string, title?: string): Promise<boolean> {
  return (await share({ url, title })) !== 'failed'
}

export function canShareFile(name: string, type: string): boolean {
  return navigator.canShare?.({ files: [new File([''], name, { type })] }) ?? false
}

/** Downloads the file where it cannot be shared: Chrome, for one, will not share JSON. False if the user backs out. */
export async function shareFile(name: string, content: BlobPart, type: string): Promise<boolean> {
  const files = [new File([content], name, { type })]
  const outcome = canShareFile(name, type) ? await share({ files }) : 'failed'
  if (outcome === 'failed') saveFile(name, content, type)
  return outcome !== 'cancelled'
}

export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([content], { type }))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME_MS)
}

async function share(data: ShareData): Promise<'shared' | 'cancelled' | 'failed'> {
  try {
    await navigator.share(data)
    return 'shared'
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'failed'
  }
}

/** A page on plain http has no clipboard object, but still has the old command. */
function copyByCommand(text: string): boolean {
  const focused = document.activeElement
  const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true })
  box.className = 'visually-hidden'
  // All that lies outside an open sheet is inert, and cannot be selected.
  const parent =
    focused?.closest('dialog') ?? document.querySelector('dialog[open]') ?? document.body
  parent.append(box)
  box.select()
  const copied = document.execCommand?.('copy') ?? false
  box.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return copied
}
