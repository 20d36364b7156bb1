// The committed `runtime.cjs`. Its code is gzipped, because it is larger than many repositories allow a file to be.
import { once } from '@keelson/core';
import packed from './main.ts?packed';

const chunks = once((): Record<string, string> => {
  const { gunzipSync } = process.getBuiltinModule('node:zlib');
  return JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
});

/** One chunk of the runtime, as a CommonJS script. The first is `main.cjs`. */
export const source = (chunk: string): string | undefined => chunks()[chunk];
