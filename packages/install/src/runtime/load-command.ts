// Built as `load.cjs`, beside the chunks of an executable. Its `bin.js` and `engine.js` are only ways in to this.
import { readFileSync } from 'node:fs';
import { openChunks, stampOf } from './chunks.ts';

/** `occasion` names the kind of run, such as a command or an event. */
export function load<Exports>(entry: 'bin' | 'engine', occasion: string): Exports {
  const fileOf = (chunk: string) => `${__dirname}/${chunk}`;
  const chunks = openChunks({
    name: entry,
    folder: __dirname,
    env: process.env,
    stampOf: (chunk) => stampOf(fileOf(chunk)),
    sourceOf: (chunk) => readFileSync(fileOf(chunk), 'utf8'),
    require,
    import: (url) => import(url),
  });
  process.once('exit', () => chunks.keep(occasion));
  return chunks.load(`${entry}.cjs`);
}
