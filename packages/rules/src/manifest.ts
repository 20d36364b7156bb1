// What Keelson owns and what it replaced. Both files are committed, so that any clone can uninstall.
import { fingerprint, layout, parseStored, plainText } from '@keelson/core';
import type { Draft } from './draft.ts';
import type { Manifest, Originals } from './schemas.ts';
import validators from './schemas.ts?validators';

export function readManifest(draft: Draft): Manifest {
  const text = draft.read(layout.manifest);
  if (text === undefined) return { version: 1, files: {}, blocks: {}, settings: {} };
  return parseStored(text, layout.manifest, validators.manifest);
}

export function readOriginals(draft: Draft): Originals {
  const text = draft.read(layout.originals);
  return text === undefined ? { version: 1, files: {} } : parseStored(text, layout.originals, validators.originals);
}

export function contentHash(text: string): string {
  return fingerprint(plainText(text).trimEnd(), 8);
}

/** Writes one sorted entry to a line, so that two branches that change different rules merge cleanly. */
export function writeStored(draft: Draft, file: string, stored: Manifest | Originals): void {
  const { version: _, ...content } = stored;
  if (Object.values(content).every((table) => Object.keys(table).length === 0)) {
    draft.write(file, undefined);
    return;
  }
  const lines = Object.entries(stored).map(([key, value]) => {
    if (!['files', 'blocks', 'settings'].includes(key)) return `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`;
    const names = Object.keys(value).sort();
    const entries = names.map(
      (name) => `\n    ${JSON.stringify(name)}: ${JSON.stringify(Reflect.get(Object(value), name))}`,
    );
    return `  "${key}": {${entries.join(',')}\n  }`;
  });
  const text = `{\n${lines.join(',\n')}\n}\n`;
  if (plainText(draft.read(file) ?? '') !== text) draft.write(file, text);
}
