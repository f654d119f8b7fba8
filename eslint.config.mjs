import js from '@eslint/js';
import ts from 'typescript-eslint';

const CLOUDS = ['eks', 'gke', 'rke'];

const slowIndexes = ['aws', 'google', 'kubernetes', 'helm'].map((name) => ({
  regex: `^@cdktf/provider-${name}(/lib(/index(\\.js)?)?)?/?$`,
  message: 'The index loads every resource of the provider, which takes seconds. Import lib/<resource>.',
}));

const folder = (names, message) => ({ regex: `^(\\.\\./)+(${names.join('|')})(/|$)`, message });
const forbid = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [...slowIndexes, ...patterns] }] },
});

const unshipped = folder(['sandbox', 'stacks', 'bench', 'scripts', '__tests__'], 'That is not shipped.');
const library = [unshipped, folder(['provider', 'cli'], 'The library knows the provider only by .gen/.')];
const provider = [
  unshipped,
  folder(['lib', '\\.gen', 'cli'], 'The provider runs without the library.'),
  { regex: '^(cdktf|constructs|@cdktf/.*)(/|$)', message: 'The provider runs without CDKTF.' },
];

export default ts.config(
  { ignores: ['.gen/', '.tools/', 'dist/', 'pack/', 'cdktf.out/'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: ['__tests__/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
    },
  },
  {
    files: ['__tests__/**/*.ts'],
    extends: [ts.configs.recommended],
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  forbid(['**/*.ts']),
  forbid(['lib/**/*.ts'], ...library),
  forbid(
    ['lib/cluster/**/*.ts', 'lib/terraform/**/*.ts'],
    ...library,
    folder(CLOUDS, 'Shared code knows no cloud.'),
  ),
  ...CLOUDS.map((cloud) =>
    forbid(
      [`lib/${cloud}/**/*.ts`],
      ...library,
      folder(
        CLOUDS.filter((other) => other !== cloud),
        'One cloud never imports another.',
      ),
    ),
  ),
  forbid(['provider/**/*.ts'], ...provider),
  forbid(
    ['provider/protocol/**/*.ts'],
    ...provider,
    folder(['cluster', 'resources'], 'The protocol knows nothing of Kubernetes.'),
  ),
  forbid(
    ['provider/cluster/**/*.ts'],
    ...provider,
    folder(['protocol', 'resources'], 'Cluster access knows nothing of Terraform.'),
  ),
  forbid(['stacks/**/*.ts'], {
    regex: '^(\\.\\./)+(lib/.|provider|sandbox|\\.gen)',
    message: 'Examples use only the public API.',
  }),
);
