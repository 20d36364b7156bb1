import { vitePlugin } from './build-time-imports.js';

export default {
  plugins: [vitePlugin],
  test: { testTimeout: 120_000, hookTimeout: 120_000 },
};
