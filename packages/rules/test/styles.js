import fc from 'fast-check';
import { DEFAULT_STYLE } from '../src/style/house-style.ts';

export const seeded = { seed: 7, numRuns: 400 };

export const prettierOptions = fc.record(
  {
    useTabs: fc.boolean(),
    tabWidth: fc.constantFrom(2, 4),
    printWidth: fc.integer({ min: 40, max: 120 }),
    singleQuote: fc.boolean(),
    bracketSpacing: fc.boolean(),
    trailingComma: fc.constantFrom('all', 'none'),
    proseWrap: fc.constantFrom('always', 'preserve'),
    objectWrap: fc.constantFrom('preserve', 'collapse'),
  },
  { requiredKeys: [] },
);

export const styleFor = ({ useTabs, tabWidth = 2, printWidth = 80, ...options }) => ({
  ...DEFAULT_STYLE,
  usesPrettier: true,
  indent: useTabs ? '\t' : ' '.repeat(tabWidth),
  indentWidth: tabWidth,
  width: printWidth,
  singleQuote: options.singleQuote ?? false,
  bracketSpacing: options.bracketSpacing ?? true,
  trailingCommas: options.trailingComma !== 'none',
  wrapsProse: options.proseWrap === 'always',
  expand: options.objectWrap === 'collapse' ? 'never' : 'auto',
});
