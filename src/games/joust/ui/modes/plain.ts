// The modes that show nothing but the players' cards.
import { Shield, Skull, WandSparkles } from '@lucide/vue'
import { run } from '../sound/effects'
import type { ModeLook } from './look'

export const deathCount: ModeLook = {
  icon: Skull,
  fanfare: run([494, 392, 494, 587], 120, 'triangle'),
}

export const classic: ModeLook = {
  icon: Shield,
  fanfare: run([392, 523, 659], 140, 'triangle'),
}

export const roles: ModeLook = {
  icon: WandSparkles,
  fanfare: run([659, 784, 932, 1109], 90, 'sine'),
}
