import type { Page } from '@playwright/test'
import type { Looks } from '../tests/support/browser'

export interface OpenOptions extends Looks {
  /** From the server's root, such as `#/solo` or `bench/floor.html`. */
  path?: string
  before?: (page: Page) => Promise<unknown>
}

/** What a measure is given: the production build, served with its broker, and a fresh browser. */
export interface Stage {
  /** A new device, with storage of its own. */
  open(options?: OpenOptions): Promise<Page>
  /** A touch screen in a browser of its own, which stores on the disk. Close its context when done. */
  openApart(options?: OpenOptions): Promise<Page>
  slowDown(page: Page, times: number): Promise<void>
}

/** A line of the printed table. One with no target has no `met`. */
export interface Row {
  figure: string
  measured: string
  target?: string
  met?: boolean
}

export interface Result {
  /** Goes into the JSON file, under the measure's name. */
  data: unknown
  rows: Row[]
}

export type Measure = (stage: Stage) => Promise<Result>
