// Loads a program that was built as CommonJS chunks, each only when it is needed. Compiling takes most of a short
// process's time, so what V8 has compiled of each chunk is kept in the user's cache folder.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { attempt, type Env } from '@keelson/core';
import { compiledFolder } from '@keelson/core/files';

export interface Program {
  /** Tells its compiled code from that of another entry into the same chunks. */
  name: string;
  folder: string;
  env: Env;
  /** The `stampOf` the file that a chunk's text comes from. Any change to that file makes the compiled code void. */
  stampOf(chunk: string): string;
  sourceOf(chunk: string): string;
  /** These two load what is not a chunk. */
  require(id: string): unknown;
  import(url: string): Promise<unknown>;
}

export interface Chunks {
  load<Exports>(chunk: string): Exports;
  /** Keeps what has been compiled so far, if this kind of run is new to a chunk. It never throws. */
  keep(occasion: string): void;
}

interface Compiled {
  source: string;
  script: Script;
  /** For each occasion, by its hash: how many runs have added to the compiled code. */
  runs: Uint8Array;
}

/** V8 compiles a function when it first runs. A first run often takes another way than later ones, so two count. */
const RUNS_TO_LEARN = 2;
const OCCASIONS = 251;
/** A cache file has `runs`, the length of the source, the source, and V8's data. */
const HEADER_BYTES = OCCASIONS + 4;
const MAX_CACHE_BYTES = 64 * 1024 * 1024;

export function stampOf(file: string): string {
  const { ino, ctimeMs, size } = statSync(file);
  return `${ino}-${ctimeMs}-${size}`;
}

function readCompiled(cacheFile: string, path: string): Compiled | undefined {
  const bytes = readFileSync(cacheFile);
  const end = HEADER_BYTES + bytes.readUInt32LE(OCCASIONS);
  if (end >= bytes.length) return undefined;
  const source = bytes.toString('utf8', HEADER_BYTES, end);
  const script = new Script(source, { filename: path, cachedData: bytes.subarray(end) });
  return script.cachedDataRejected ? undefined : { source, script, runs: bytes.subarray(0, OCCASIONS) };
}

function writeCompiled(cacheFile: string, { source, script, runs }: Compiled): void {
  const [length, text, staged] = [Buffer.alloc(4), Buffer.from(source), `${cacheFile}.${process.pid}`];
  length.writeUInt32LE(text.length);
  try {
    writeFileSync(staged, Buffer.concat([runs, length, text, script.createCachedData()]));
    renameSync(staged, cacheFile);
  } finally {
    rmSync(staged, { force: true });
  }
}

/** Each project and each version leaves files of its own, so the oldest make way. */
function prune(folder: string): void {
  const files = readdirSync(folder).flatMap((name) => {
    const stats = statSync(`${folder}/${name}`, { throwIfNoEntry: false });
    return stats ? [{ name, size: stats.size, written: stats.mtimeMs }] : [];
  });
  let room = MAX_CACHE_BYTES;
  for (const { name, size } of files.sort((a, b) => b.written - a.written)) {
    room -= size;
    if (room < 0) rmSync(`${folder}/${name}`, { force: true });
  }
}

function placeOf(occasion: string): number {
  return [...occasion].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % OCCASIONS, 0);
}

export function openChunks(program: Program): Chunks {
  const cache = compiledFolder(program.env);
  const loaded = new Map<string, Compiled & { cacheFile: string; module: { exports: unknown } }>();
  const isChunk = (id: string) => id.startsWith('./');
  const require = (id: string) => (isChunk(id) ? load(id.slice(2)) : program.require(id));
  const importModule = async (id: string) => (isChunk(id) ? load(id.slice(2)) : program.import(id));

  function load<Exports>(chunk: string): Exports {
    const known = loaded.get(chunk);
    if (known) return known.module.exports as Exports;
    const path = `${program.folder}/${chunk}`;
    const cacheFile = `${cache}/${process.version}-${process.arch}-${program.name}-${chunk}-${program.stampOf(chunk)}`;
    const compiled = attempt(() => readCompiled(cacheFile, path)) ?? fromSource(chunk, path);
    const module = { exports: {}, importModule };
    loaded.set(chunk, { ...compiled, cacheFile, module });
    compiled.script.runInThisContext()(module, module.exports, require, path, program.folder);
    return module.exports as Exports;
  }

  function fromSource(chunk: string, path: string): Compiled {
    const source = `(function (module, exports, require, __filename, __dirname) {${program.sourceOf(chunk)}\n})`;
    return { source, script: new Script(source, { filename: path }), runs: new Uint8Array(OCCASIONS) };
  }

  function keep(place: number): void {
    const learning = [...loaded.values()].filter(({ runs }) => (runs[place] ?? 0) < RUNS_TO_LEARN);
    if (learning.length === 0) return;
    mkdirSync(cache, { recursive: true, mode: 0o700 });
    for (const each of learning) {
      each.runs[place] = (each.runs[place] ?? 0) + 1;
      writeCompiled(each.cacheFile, each);
    }
    prune(cache);
  }

  // Without the cache, the program is only slower.
  return { load, keep: (occasion) => attempt(() => keep(placeOf(occasion))) };
}
