// An interface as a folder of files.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { workspace } from '../helpers.js';

export const snapshotsFolder = join(workspace, 'fixtures/interface');

// A line for each command, tool or entry point is compact, and still easy to search.
function lineByLine(table) {
  const lines = Object.entries(table).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function writeSnapshot(folder, { declarations, ...tables }) {
  mkdirSync(join(folder, 'types'), { recursive: true });
  for (const [name, table] of Object.entries(tables)) writeFileSync(join(folder, `${name}.json`), lineByLine(table));
  for (const [name, text] of Object.entries(declarations)) writeFileSync(join(folder, 'types', `${name}.d.ts`), text);
}

function readAll(folder, extension, parse) {
  const files = readdirSync(folder).filter((file) => file.endsWith(extension));
  return Object.fromEntries(
    files.map((file) => [basename(file, extension), parse(readFileSync(join(folder, file), 'utf8'))]),
  );
}

export const readSnapshot = (folder) => ({
  ...readAll(folder, '.json', JSON.parse),
  declarations: readAll(join(folder, 'types'), '.d.ts', String),
});
