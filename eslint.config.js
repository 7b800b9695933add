import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { boundaries } from './build/boundaries.js'
import { circles } from './build/circles.js'

const PURE_FOLDERS = ['src/engine/**', 'src/games/*/rules/**', 'src/games/*/packs/**']
const PURE_GLOBALS = ['TextDecoder', 'TextEncoder', 'structuredClone']
const IMPURE_GLOBALS = ['Date', 'globalThis', 'process', ...Object.keys(globals.browser)].filter(
  (name) => !PURE_GLOBALS.includes(name),
)
const PURITY = 'Rules are pure: time and chance come from the context.'

const WORDS = 'Words that people read belong in a message: see docs/languages.md.'
const SENTENCE = String.raw`/^[A-Z][a-z’]*,? [a-zA-Z]|^[A-Z][a-z’]+[.:…! ]+$/`
/** An error that is thrown or logged is for programmers. */
const NOT_THROWN =
  ':not(NewExpression[callee.name=/Error$/] *, ThrowStatement *, [callee.object.name=console] *)'
const NO_SENTENCES = [
  `Literal[value=${SENTENCE}]`,
  `TemplateElement[value.cooked=${SENTENCE}]`,
].map((text) => ({ selector: text + NOT_THROWN, message: WORDS }))
const NO_FROZEN_WORDS = {
  selector: 'CallExpression[callee.name=/^(t|tell)$/]:not(:function *)',
  message: 'This would keep its first language. Keep the id, and call `t` where it is shown.',
}
const WORDED_ATTRIBUTES = [
  ...['alt', 'aria-description', 'aria-label', 'aria-roledescription', 'aria-valuetext'],
  ...['caption', 'error', 'hint', 'label', 'legend', 'placeholder', 'text', 'title', 'unit'],
]

export default defineConfig(
  globalIgnores(['dist', 'dist-launcher', 'test-results', 'playwright-report', 'coverage']),
  js.configs.recommended,
  typescript.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  {
    linterOptions: { noInlineConfig: true },
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // TypeScript knows the names, and that an optional prop may be undefined.
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
      'vue/no-v-html': 'error',
      'vue/no-restricted-html-elements': [
        'error',
        { element: 'fieldset', message: 'Use FieldGroup.' },
      ],
      'vue/no-static-inline-styles': ['error', { allowBinding: true }],
    },
  },
  {
    files: ['{src,examples}/**/*.{ts,vue}'],
    plugins: { parlour: { rules: { boundaries, circles } } },
    rules: { 'parlour/circles': 'error' },
  },
  {
    files: ['{src,examples}/**/*.{ts,vue}'],
    // The command line is in English.
    ignores: ['src/launcher/**'],
    rules: { 'no-restricted-syntax': ['error', ...NO_SENTENCES, NO_FROZEN_WORDS] },
  },
  {
    files: ['{src,examples}/**/*.vue'],
    rules: {
      'vue/no-restricted-syntax': ['error', ...NO_SENTENCES],
      'vue/no-bare-strings-in-template': [
        'error',
        { allowlist: ['Parlour', '/\\P{L}/u'], attributes: { '/.+/': WORDED_ATTRIBUTES } },
      ],
    },
  },
  { files: ['src/**/*.{ts,vue}'], rules: { 'parlour/boundaries': 'error' } },
  {
    files: PURE_FOLDERS.map((folder) => `${folder}/*.ts`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE_GLOBALS.map((name) => ({ name, message: PURITY })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: PURITY },
      ],
    },
  },
  {
    files: ['public/*.js'],
    rules: {
      'no-var': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { caughtErrors: 'none' }],
    },
  },
  {
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    files: ['tests/**/*.ts'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
)
