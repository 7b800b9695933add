import { type Expression, type Pattern, parse, type SelectExpression } from '@fluent/syntax'
import type { Choice, Message } from '../../src/language/message.ts'

/**
 * Compiles a Fluent file, so that the page needs no parser. It takes parts, and choices by a part or
 * by `NUMBER($part, type: "ordinal")`. Terms, attributes and references would join pieces, and are refused.
 */
export function compile(source: string): [id: string, message: Message][] {
  return parse(source, {}).body.flatMap((entry): [string, Message][] => {
    if (entry.type.endsWith('Comment')) return []
    const line = source.slice(0, entry.span?.start).split('\n').length
    try {
      if (entry.type === 'Junk') throw new Error(entry.annotations[0]?.message)
      if (entry.type !== 'Message' || !entry.value || entry.attributes.length > 0) {
        throw new Error('Only plain messages are allowed, with no terms or attributes')
      }
      return [[entry.id.name, fromPattern(entry.value)]]
    } catch (error) {
      throw new Error(`line ${line}: ${error instanceof Error && error.message}`, { cause: error })
    }
  })
}

function fromPattern({ elements }: Pattern): Message {
  const pieces: (string | Choice)[] = []
  for (const element of elements) {
    const piece =
      element.type === 'TextElement' ? element.value : fromExpression(element.expression)
    const last = pieces.at(-1)
    if (typeof piece === 'string' && typeof last === 'string') pieces.splice(-1, 1, last + piece)
    else pieces.push(piece)
  }
  const [only] = pieces
  return pieces.length === 1 && typeof only === 'string' ? only : pieces
}

function fromExpression(expression: Expression): string | Choice {
  if (expression.type === 'StringLiteral') return expression.parse().value
  if (expression.type === 'SelectExpression') return fromSelect(expression)
  return `{${partName(expression)}}`
}

function partName(expression: Expression | undefined): string {
  if (expression?.type === 'VariableReference' && /^\w+$/.test(expression.id.name)) {
    return expression.id.name
  }
  throw new Error('Only a part, such as { $name }, or a choice may stand in braces')
}

function fromSelect({ selector, variants }: SelectExpression): Choice {
  const cases = Object.fromEntries(
    variants.map(({ key, value, default: isDefault }) => [
      isDefault ? '*' : key.type === 'Identifier' ? key.name : key.value,
      fromPattern(value),
    ]),
  )
  if (selector.type !== 'FunctionReference') return [partName(selector), cases]
  const { positional, named } = selector.arguments
  if (selector.id.name !== 'NUMBER' || named.length !== 1 || named[0]?.value.value !== 'ordinal') {
    throw new Error('The only function is NUMBER($part, type: "ordinal")')
  }
  return [partName(positional[0]), cases, 'ordinal']
}
