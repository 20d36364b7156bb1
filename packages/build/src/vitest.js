import { vitePlugin } from './build-time-imports.js';

// Vite would transform a linked package's built code again for every test file, and it would run slower for it.
const BUILT_PACKAGE = /\/(packages|adapters)\/[^/]+\/dist\//;

export default {
  plugins: [vitePlugin],
  test: { testTimeout: 120_000, hookTimeout: 120_000, server: { deps: { external: [BUILT_PACKAGE] } } },
};
