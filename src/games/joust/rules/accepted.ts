import * as v from 'valibot'
import { whole, type Shapes } from '../../../engine/shapes'
import { MODES } from './modes/list'
import { SettingsSchema, type Settings } from './settings'
import { CueSchema, ViewSchema, type Cue, type JoustView } from './shapes'

function sceneFits(view: JoustView): boolean {
  return view.phase !== 'play' || v.is(MODES[view.mode].scene?.shape ?? v.null(), view.scene)
}

/** What Joust's screens accept from the host. */
export const shapes: Shapes<JoustView, Cue, Settings> = {
  view: v.pipe(
    ViewSchema,
    v.check((view) => sceneFits(view)),
  ),
  cue: CueSchema,
  setup: whole(SettingsSchema),
}
