// The committed `runtime.cjs`. Its code is gzipped, because it is larger than many repositories allow a file to be.
import packed from './main.ts?packed';

/** The runtime's code, as a CommonJS script. */
export function source(): string {
  return process.getBuiltinModule('node:zlib').gunzipSync(Buffer.from(packed, 'base64')).toString('latin1');
}
