// The bytes that are kept, each once. A checkpoint's new contents go into one pack, since a file for each would take
// several times as long. The index has a line for each content: its id, pack, offset and size.
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, writeAtomically } from '@keelson/core';
import { MB } from './limits.ts';
import { PRIVATE_FILE, type Timeline } from './store.ts';
import { objectId } from './versions.ts';

interface Place {
  pack: string;
  offset: number;
  size: number;
}

export interface Contents {
  /** Undefined when they are not kept, or are damaged. */
  read(id: string): Buffer | undefined;
  sizeOf(id: string): number | undefined;
  totalBytes(): number;
  /** What is added is in the store only after `flush`. */
  add(id: string, bytes: Buffer): void;
  flush(): void;
  /** Erases every other content from the disk. */
  keepOnly(ids: ReadonlySet<string>): void;
}

const PACK_BYTES = 16 * MB;
/** The full stop shows that the line was written whole. */
const INDEX_LINE = /^([\da-f]+) (\w+) (\d+) (\d+)\.$/gm;

const linesOf = (places: Iterable<[string, Place]>): string =>
  [...places].map(([id, { pack, offset, size }]) => `\n${id} ${pack} ${offset} ${size}.`).join('');

function readIndex(file: string): Map<string, Place> {
  const places = new Map<string, Place>();
  const text = existsSync(file) ? readFileSync(file, 'latin1') : '';
  for (const [, id = '', pack = '', offset, size] of text.matchAll(INDEX_LINE))
    places.set(id, { pack, offset: Number(offset), size: Number(size) });
  return places;
}

/** Contents that were kept together are read together, so each pack is read once. */
function packReader(packs: string): (place: Place) => Buffer {
  const held = new Map<string, Buffer>();
  return ({ pack, offset, size }) => {
    const file = join(packs, pack);
    const bytes = held.get(pack) ?? (existsSync(file) ? readFileSync(file) : Buffer.alloc(0));
    held.set(pack, bytes);
    return bytes.subarray(offset, offset + size);
  };
}

function writePack(packs: string, contents: ReadonlyMap<string, Buffer>): Map<string, Place> {
  const pack = Date.now().toString(36) + Math.random().toString(36).slice(2);
  try {
    writeFileSync(join(packs, pack), Buffer.concat([...contents.values()]), { flag: 'wx', mode: PRIVATE_FILE });
  } catch (error) {
    rmSync(join(packs, pack), { force: true });
    throw error;
  }
  const places = new Map<string, Place>();
  let offset = 0;
  for (const [id, { length }] of contents) {
    places.set(id, { pack, offset, size: length });
    offset += length;
  }
  return places;
}

/** Nothing is read until it is needed. */
export function openContents({ folder }: Timeline): Contents {
  const [packs, indexFile] = [join(folder, 'packs'), join(folder, 'contents.index')];
  const readPlace = packReader(packs);
  const waiting = new Map<string, Buffer>();
  let waitingBytes = 0;
  let loaded: Map<string, Place> | undefined;
  function index(): Map<string, Place> {
    loaded ??= readIndex(indexFile);
    return loaded;
  }

  function flush(): void {
    if (waiting.size === 0) return;
    const places = writePack(packs, waiting);
    appendFileSync(indexFile, linesOf(places), { mode: PRIVATE_FILE });
    for (const [id, place] of places) index().set(id, place);
    waiting.clear();
    waitingBytes = 0;
  }

  function queue(id: string, bytes: Buffer): void {
    waiting.set(id, bytes);
    waitingBytes += bytes.length;
    if (waitingBytes > PACK_BYTES) flush();
  }

  function read(id: string): Buffer | undefined {
    const place = index().get(id);
    const bytes = place && readPlace(place);
    return bytes && objectId('blob', bytes, id) === id ? bytes : undefined;
  }

  function keepOnly(ids: ReadonlySet<string>): void {
    const mixed = new Set([...index()].flatMap(([id, { pack }]) => (ids.has(id) ? [] : [pack])));
    for (const [id] of [...index()].filter(([, { pack }]) => mixed.has(pack))) {
      const bytes = ids.has(id) ? read(id) : undefined;
      index().delete(id);
      if (bytes) queue(id, bytes);
    }
    flush();
    writeAtomically(indexFile, linesOf(index()), PRIVATE_FILE);
    const used = new Set([...index().values()].map(({ pack }) => pack));
    for (const { name } of listFolder(packs)) if (!used.has(name)) rmSync(join(packs, name), { force: true });
  }

  return {
    read,
    sizeOf: (id) => index().get(id)?.size,
    totalBytes: () => [...index().values()].reduce((sum, { size }) => sum + size, 0),
    add(id, bytes) {
      if (!waiting.has(id) && !index().has(id)) queue(id, bytes);
    },
    flush,
    keepOnly,
  };
}
