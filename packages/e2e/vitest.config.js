import shared from '@keelson/build/vitest';

export default {
  ...shared,
  test: {
    ...shared.test,
    maxWorkers: '100%',
    // A worker loads and compiles the libraries once. Each test has a project of its own, so nothing else is shared.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
  },
};
