// What a release offered may be added to and widened, but never removed or narrowed.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { interfaceBreaks } from './interface/breaks.js';
import { addAndWiden, losses } from './interface/planted-data.js';
import { typeAdditions, typeLosses, withPlanted } from './interface/planted-types.js';
import { readSnapshot, snapshotsFolder } from './interface/snapshots.js';
import { typeBreaks } from './interface/type-breaks.js';

const released = (version) => readSnapshot(join(snapshotsFolder, version));
const freeze = (folder) =>
  execaSync(process.execPath, [join(import.meta.dirname, 'interface/freeze.js'), folder], { reject: false });

let scratch;
let today;

// In a process of its own, Node imports each package as a user's would.
beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'keelson-interface-'));
  expect(freeze(join(scratch, 'today'))).toMatchObject({ exitCode: 0 });
  today = readSnapshot(join(scratch, 'today'));
  return () => rmSync(scratch, { recursive: true });
});

describe.each(readdirSync(snapshotsFolder))('release %s', (version) => {
  test('keeps its exports, commands, tools, settings, executables and routes', () => {
    expect(interfaceBreaks(released(version), today)).toEqual([]);
  });

  test('keeps its types', () => {
    expect(typeBreaks(released(version), today)).toEqual([]);
  });
});

describe('the check itself', () => {
  const first = released('0.1.0');

  function breaksAfter(change) {
    const copy = structuredClone(today);
    change(copy);
    return interfaceBreaks(first, copy);
  }

  test.each(Object.entries(losses))('reports that %s', (sentence, change) => {
    expect(breaksAfter(change)).toContain(sentence);
  });

  test('lets additions and widenings pass', () => {
    expect(breaksAfter(addAndWiden)).toEqual([]);
  });

  test('reports each removed or narrowed type', () => {
    const found = typeBreaks(first, withPlanted(first, typeLosses));
    const expected = typeLosses.map((loss) => loss.at(-1));
    expect(expected.filter((part) => !found.some((sentence) => sentence.includes(part)))).toEqual([]);
  });

  test('lets added, widened and moved types pass', () => {
    expect(typeBreaks(first, withPlanted(first, typeAdditions))).toEqual([]);
  });

  test('never rewrites a snapshot', () => {
    expect(freeze(scratch)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('never rewritten') });
  });
});
