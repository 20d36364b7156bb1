// Packing and installing are slow, and the first run has to download as well.
const LONG = 900_000;

export default {
  test: {
    root: import.meta.dirname,
    globalSetup: './pack.js',
    maxWorkers: 2,
    testTimeout: LONG,
    hookTimeout: LONG,
  },
};
