import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import typescript from 'typescript'

const known = new Map()

/** The source file that a relative import names, if it names one. */
function sourceOf(file, specifier) {
  if (!specifier.startsWith('.')) return undefined
  const path = resolve(dirname(file), specifier.split('?')[0])
  return [path, `${path}.ts`].find((one) => /\.(ts|vue)$/.test(one) && existsSync(one))
}

/** Imports of types and lazy imports count too: a reader has to follow them all the same. */
function importsOf(file) {
  const { mtimeMs } = statSync(file)
  if (known.get(file)?.mtimeMs !== mtimeMs) {
    const script = readFileSync(file, 'utf8').split(/^<template/m)[0]
    const { importedFiles } = typescript.preProcessFile(script)
    const files = importedFiles.flatMap(({ fileName }) => sourceOf(file, fileName) ?? [])
    known.set(file, { mtimeMs, files })
  }
  return known.get(file).files
}

/** The shortest chain of imports from one file to another, or undefined if there is none. */
function chain(from, to) {
  const chains = new Map([[from, [from]]])
  for (const [file, files] of chains) {
    if (file === to) return files
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...files, next])
  }
  return undefined
}

/** An ESLint rule against imports that lead back to the file that makes them. */
export const circles = {
  meta: { type: 'problem', messages: { circle: 'This import goes in a circle: {{files}}.' } },
  create(context) {
    function check({ source }) {
      const target = typeof source?.value === 'string' && sourceOf(context.filename, source.value)
      const circle = target && chain(target, context.filename)
      if (!circle) return
      const files = circle.map((file) => relative(dirname(context.filename), file)).join(' → ')
      context.report({ node: source, messageId: 'circle', data: { files } })
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    }
  },
}
