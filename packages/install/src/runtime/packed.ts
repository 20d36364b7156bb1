// The committed `runtime.cjs`. Its code is gzipped, because it is larger than many repositories allow a file to be.
import { once } from '@keelson/core';
import packed from './main.ts?packed';

const chunks = once((): Record<string, string> => {
  const { gunzipSync } = process.getBuiltinModule('node:zlib');
  return JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
});

/** One chunk of the runtime, as a CommonJS script. The first is `main.cjs`. With no name, all of them, to be read. */
export function source(chunk?: string): string | undefined {
  if (chunk !== undefined) return chunks()[chunk];
  return Object.entries(chunks())
    .map(([name, text]) => `// ${name}\n${text}`)
    .join('\n');
}
