// Packs once for every test file. KEELSON_TARBALLS names a folder of tarballs to test instead.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execa } from 'execa';

const workspace = join(import.meta.dirname, '../../..');

export async function setup({ provide }) {
  const given = process.env.KEELSON_TARBALLS;
  if (given) return provide('tarballs', resolve(workspace, given));
  const folder = mkdtempSync(join(tmpdir(), 'keelson-release-'));
  await execa(process.execPath, [join(workspace, 'scripts/pack.mjs'), folder]);
  provide('tarballs', folder);
  return () => rmSync(folder, { recursive: true, force: true });
}
