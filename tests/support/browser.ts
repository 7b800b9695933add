import type { BrowserContextOptions, LaunchOptions } from '@playwright/test'
import { findChromium } from '../../scripts/programs.js'

export const SIZES = {
  small: { width: 320, height: 568 },
  phone: { width: 390, height: 844 },
  tablet: { width: 1024, height: 768 },
  tv: { width: 1920, height: 1080 },
}

export interface Looks {
  size?: keyof typeof SIZES
  theme?: 'dark' | 'light'
  /** The browser's language. */
  locale?: string
}

export function launchOptions(extraArgs: string[] = []): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-gpu',
      // Refuses an edited local description, as Chrome is about to.
      '--force-fieldtrials=WebRTC-NoSdpMangleUfrag/Enabled/',
      '--use-fake-device-for-media-stream',
      '--allow-loopback-in-peer-connection',
      ...extraArgs,
    ],
  }
}

/** One device. The camera grant reveals real addresses, so WebRTC works on loopback alone. */
export function contextOptions({ size = 'phone', theme = 'dark', locale = 'en-US' }: Looks = {}) {
  return {
    viewport: SIZES[size],
    colorScheme: theme,
    locale,
    permissions: ['camera', 'accelerometer', 'gyroscope'],
  } satisfies BrowserContextOptions
}
