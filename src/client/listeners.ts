import type { Undo } from '../net/link'

export class Listeners<Value> {
  private readonly all = new Set<(value: Value) => void>()

  readonly add = (listener: (value: Value) => void): Undo => {
    this.all.add(listener)
    return () => void this.all.delete(listener)
  }

  emit(value: Value): void {
    for (const listener of this.all) listener(value)
  }
}
