import * as v from 'valibot'
import { shallowRef, type Ref } from 'vue'
import { FAREWELLS, type Farewell } from '../engine/commands'
import { MAX_UNNAMED_LINKS } from '../engine/limits'
import type { SeatId } from '../engine/player'
import { hostId } from '../engine/roomView'
import type { Device } from '../moving/device'
import { onNote, Text } from '../moving/frames'
import { answerOffer } from '../net/answer'
import { makeDirectEnd } from '../net/direct'
import { ANSWER_LIFE_MS, HostPairer, type HostPairerParts, type HostStep } from '../net/hostPairer'
import { offerId, readPairingCode, writePairingCode, type Offer } from '../net/pairingCode'

/** How long the host gets to answer a code that a guest has passed on. */
const HOST_ANSWER_MS = 8000

const NoteSchema = v.variant('is', [
  v.object({ is: v.literal('pair'), offer: Text }),
  v.object({ is: v.literal('pair-answer'), id: v.number(), answer: v.nullable(Text) }),
  v.object({ is: v.literal('pair-opened'), id: v.number() }),
  v.object({ is: v.literal('pair-verdict'), refusal: v.nullable(v.picklist(FAREWELLS)) }),
])

type Note = v.InferOutput<typeof NoteSchema>
type Listener = Parameters<HostPairerParts['answer']>[1]

/** Lets others in through this device's camera. It outlives the pairing screen, as a copied answer does. */
export interface Usher {
  readonly pairer: Pick<HostPairer, 'read' | 'next' | 'retry' | 'waitFor'>
  readonly step: Readonly<Ref<HostStep>>
  /** How many of the devices that were paired here the room has let in. */
  readonly paired: Readonly<Ref<number>>
  /** The last one that it turned away. */
  readonly refused: Readonly<Ref<{ readonly reason: Farewell } | null>>
}

/**
 * A guest passes both codes to and from the host, so the new link leads straight there. A device
 * that has no host answers by itself.
 */
export function openUsher(device: Device, roomCode: () => string, until: AbortSignal): Usher {
  const { client } = device
  const step = shallowRef<HostStep>({ is: 'scanning' })
  const paired = shallowRef(0)
  const refused = shallowRef<{ reason: Farewell } | null>(null)
  /** On a guest: the offers that it has passed on. On the host: how to stop waiting for each. */
  const passed = new Map<number, Listener>()
  const waiting = new Map<number, () => void>()
  const tell = (to: SeatId, note: Note): void => client.aside({ t: 'tell', to, note })

  function count(refusal: Farewell | null): void {
    refused.value = refusal && { reason: refusal }
    if (!refusal) paired.value++
  }

  function answerHere(offer: Offer, on: Listener, onVerdict: typeof count): () => void {
    return answerOffer({ makeEnd: makeDirectEnd, room: roomCode() }, offer.description, {
      code: on.code,
      link(link) {
        on.opened()
        device.answered(link, device.running ? onVerdict : undefined)
        if (!device.running) onVerdict(null)
      },
    })
  }

  function passOn(offer: Offer, on: Listener, host: SeatId): () => void {
    const id = offerId(offer.description)
    const timer = setTimeout(() => on.code(null), HOST_ANSWER_MS)
    passed.set(id, { ...on, code: (answer) => (clearTimeout(timer), on.code(answer)) })
    tell(host, { is: 'pair', offer: writePairingCode(offer) })
    return () => {
      clearTimeout(timer)
      passed.delete(id)
    }
  }

  function answerFor(guest: SeatId, text: string): void {
    const offer = readPairingCode(text)
    if (typeof offer === 'string' || offer.kind !== 'offer') return
    const id = offerId(offer.description)
    waiting.get(id)?.()
    if (waiting.size >= MAX_UNNAMED_LINKS) waiting.values().next().value?.()
    const on: Listener = {
      code: (answer) => tell(guest, { is: 'pair-answer', id, answer }),
      opened() {
        forget()
        tell(guest, { is: 'pair-opened', id })
      },
    }
    const stop = answerHere(offer, on, (refusal) => tell(guest, { is: 'pair-verdict', refusal }))
    const timer = setTimeout(forget, ANSWER_LIFE_MS)
    function forget(): void {
      clearTimeout(timer)
      stop()
      waiting.delete(id)
    }
    waiting.set(id, forget)
  }

  onNote(client, NoteSchema, (note, from) => {
    if (note.is === 'pair') return void (device.running && answerFor(from, note.offer))
    if (!client.view || from !== hostId(client.view.room)) return
    if (note.is === 'pair-verdict') count(note.refusal)
    else if (note.is === 'pair-opened') passed.get(note.id)?.opened()
    else passed.get(note.id)?.code(note.answer)
  })

  const pairer = new HostPairer({
    answer(offer, on) {
      const { view, state } = client
      const hasHost = view && state.is === 'live' && !device.running
      return hasHost ? passOn(offer, on, hostId(view.room)) : answerHere(offer, on, count)
    },
    onStep: (next) => (step.value = next),
  })
  until.addEventListener('abort', () => {
    pairer.close()
    for (const forget of waiting.values()) forget()
  })
  return { pairer, step, paired, refused }
}
