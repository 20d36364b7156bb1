// Every package's tests in one run, so that each worker starts and loads the libraries once.
import { join } from 'node:path';
import shared from './vitest.config.js';

export default {
  ...shared,
  root: join(import.meta.dirname, '../..'),
  test: { ...shared.test, include: ['{packages,adapters}/*/test/**/*.test.js'] },
};
