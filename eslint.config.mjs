import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

const IMPURE = ['Date', 'performance', 'setTimeout', 'setInterval', 'process', 'window', 'document', 'crypto', 'fetch']

/**
 * These make the compiler check every switch on a `type`, without the cost of linting with types. It does so by itself
 * where the switch ends a function that must return a value. Elsewhere `satisfies never` asks it to.
 */
const TYPE_SWITCH = "SwitchStatement[discriminant.property.name='type']"
const MAY_BE_NOTHING = ':matches(TSVoidKeyword, TSUndefinedKeyword, TSUnknownKeyword)'
const MUST_RETURN = `:function[returnType]:not(:has(> TSTypeAnnotation:has(${MAY_BE_NOTHING})))`
const EXHAUSTIVE_SWITCHES = [
  {
    selector: `${TYPE_SWITCH} > SwitchCase[test=null]:not(:has(TSSatisfiesExpression > TSNeverKeyword))`,
    message: 'This default would swallow a new type. List the cases.',
  },
  {
    selector: `${TYPE_SWITCH}:not(:has(> SwitchCase[test=null])):not(${MUST_RETURN} > BlockStatement > :last-child)`,
    message: 'Nothing checks that this switch is exhaustive. End it with `default: return value satisfies never`.',
  },
]

const RM_SYNC = 'On Windows, Node 23 to 24.13 has rmSync do nothing under a path with æ, ø or å. Use unlinkSync.'

const SHARED_MODULES = 'These tests share their modules (see vitest.config.mts). Use vi.spyOn.'

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', { max: 350, skipBlankLines: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { fixStyle: 'inline-type-imports' }],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      'vue/no-bare-strings-in-template': ['error', { allowlist: [...'()+-−–—·:/×%…→✦♡,.'.split(''), 'K-POPOLY'] }],
    },
  },
  // The frame finds a show's screens by these names.
  { files: ['src/shows/*/screen/{Player,Tv,Picture}.vue'], rules: { 'vue/multi-word-component-names': 'off' } },
  { files: ['src/**'], rules: { 'no-restricted-syntax': ['error', ...EXHAUSTIVE_SWITCHES] } },
  {
    files: ['{src,scripts,build}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        ...['fs', 'node:fs'].map((name) => ({ name, importNames: ['rmSync'], message: RM_SYNC })),
      ],
      'no-restricted-properties': ['error', { property: 'rmSync', message: RM_SYNC }],
    },
  },
  {
    files: ['test/**/*.test.ts'],
    ignores: ['test/{renderer,main/desktop,main/discovery}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...['mock', 'doMock'].map((property) => ({ object: 'vi', property, message: SHARED_MODULES })),
      ],
    },
  },
  {
    files: ['src/engine/**', 'src/shows/*.ts', 'src/shows/*/*.ts'],
    rules: {
      'no-restricted-globals': ['error', ...IMPURE],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/{engine,protocol}/**'],
    ignores: ['src/engine/list-schema.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...EXHAUSTIVE_SWITCHES,
        {
          selector: "MemberExpression[object.name='z'][property.name=/^(array|record)$/]",
          message: 'Use listOf or recordOf from engine/list-schema, which stop at the first bad item.',
        },
      ],
    },
  },
)
