import * as v from 'valibot'

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value

/** A schema's type, read-only all the way down, since a view shares its parts with the state. */
export type Infer<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>

export const Seat = v.string()
export const Seats = v.array(Seat)
export const Num = v.number()
export const MaybeNum = v.nullable(Num)

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.safeInteger(), v.minValue(min), v.maxValue(max))
}

/** From 0 up, such as the round that an action names. */
export const Count = wholeNumber(0, Number.MAX_SAFE_INTEGER)
