export interface Wifi {
  readonly name: string
  /** Empty for an open network. */
  readonly password: string
}

/** The text that a phone's camera takes for a network to join. */
export function wifiText({ name, password }: Wifi): string {
  const escaped = (text: string): string => text.replace(/[\\;,:"]/g, '\\$&')
  const key = password ? `T:WPA;P:${escaped(password)};` : 'T:nopass;'
  return `WIFI:S:${escaped(name)};${key};`
}
