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
  { files: ['public/*.js'], rules: { 'no-var': 'off' } },
  {
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    files: ['tests/**/*.ts'],
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
)
