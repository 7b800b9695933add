// The modes that show nothing but the players' cards.
import { Shield, Skull, WandSparkles } from '@lucide/vue'
import { run } from '../sound/effects'
import type { ModeLook } from './look'

export const deathCount: ModeLook = {
  name: 'Death Count',
  line: 'You respawn after each death. The fewest deaths win.',
  brief: 'When you die, walk away: you are back in 5 seconds. The fewest deaths win.',
  icon: Skull,
  fanfare: run([494, 392, 494, 587], 120, 'triangle'),
}

export const classic: ModeLook = {
  name: 'Classic',
  line: 'One life each. The last one standing wins.',
  brief: 'You have one life, so guard it. The last one standing wins.',
  icon: Shield,
  fanfare: run([392, 523, 659], 140, 'triangle'),
}

export const roles: ModeLook = {
  name: 'Roles',
  line: 'One life, one secret power.',
  brief: 'You have one life, and a secret role with a power. Be the last one standing.',
  icon: WandSparkles,
  fanfare: run([659, 784, 932, 1109], 90, 'sine'),
}
