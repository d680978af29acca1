import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const CORE = ['engine', 'games', 'app'];

/** Each folder of src/, and the folders it may import. Only cli and the exports see them all. */
const MAY_IMPORT = {
  engine: [],
  games: ['engine'],
  app: ['engine', 'games'],
  lcd: CORE,
  store: [...CORE, 'hardware'],
  hardware: ['engine', 'games'],
  runtime: [...CORE, 'lcd'],
  terminal: [...CORE, 'lcd', 'runtime'],
  board: [...CORE, 'lcd', 'hardware', 'runtime'],
  simulator: [...CORE, 'lcd', 'hardware'],
  scenario: [...CORE, 'lcd', 'hardware', 'store', 'runtime', 'board', 'simulator'],
};
const PURE = [...CORE, 'lcd'];
const FOLDERS = [...Object.keys(MAY_IMPORT), 'cli'];

const importDirection = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
      message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (PURE.includes(folder)) patterns.push({ regex: '^[^.]', message: `${folder} is pure.` });
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['dist'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  importDirection,
  {
    files: ['src/engine/**', 'src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
