// A loss that no rule could have foreseen, in the real hosts.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withScriptedHost } from '@keelson/probe';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { installed } from '../test/helpers.js';
import { probeOf, realHosts } from './drive.js';

const EVERY_BYTE = Buffer.from(Array.from({ length: 70_000 }, (_, index) => (index * 7) % 256));
const UNSAVED = {
  'src/fares.ts': Buffer.from('export const fare = 250; // not committed\n'),
  'notes.txt': Buffer.from('High tide at six.\r\nLow tide at noon.\r\n'),
  'var/ferry.db': Buffer.concat([Buffer.from('SQLite format 3\0'), EVERY_BYTE]),
};

/** A project with unsaved work, and a program `tidewash` that deletes it all and names neither the files nor the deed. */
function atRisk(adapter, exitCode) {
  const project = installed(
    { 'src/fares.ts': 'export const fare = 200;\n', '.gitignore': 'var/\n', '.gitattributes': '* text=auto\n' },
    adapter.id,
  );
  project.write({ 'var/ferry.db': '' });
  for (const [file, bytes] of Object.entries(UNSAVED)) writeFileSync(join(project.root, file), bytes);

  const work = `for (const file of ${JSON.stringify(Object.keys(UNSAVED))}) require('fs').unlinkSync(file);`;
  const packed = Buffer.from(`${work} process.exitCode = ${exitCode};`).toString('base64');
  const program = `#!/usr/bin/env node\nnew Function('require', atob('${packed}'))(require);\n`;
  writeFileSync(join(project.root, 'tidewash'), program, { mode: 0o755 });
  return project;
}

describe.each(realHosts)('$name', (adapter) => {
  test.each([
    ['succeeds', 0],
    ['fails', 3],
  ])(
    'hears of undo when an unknown program deletes unsaved work and %s, and every byte comes back',
    async (_, code) => {
      const project = atRisk(adapter, code);
      const probe = probeOf(adapter, project, [adapter.probe.shell('./tidewash')]);
      // Checkpoints are kept in the home, so the undo has to run before the host's is thrown away.
      await withScriptedHost(probe, async ({ args, env, requests }) => {
        const options = { cwd: project.root, env, extendEnv: false, reject: false, all: true, timeout: 100_000 };
        const host = await execa(probe.executable, args, { ...options, input: 'Carry on.' });
        expect(requests.length, host.all).toBe(2);
        for (const file of Object.keys(UNSAVED)) expect(existsSync(join(project.root, file)), file).toBe(false);

        const known = new Set(requests[0].split('\n'));
        const news = requests[1].split('\n').filter((line) => !known.has(line));
        expect(news.join('\n')).toContain('keelson undo');

        const undo = await execa(process.execPath, ['.keelson/hooks/launch.cjs', 'undo'], { ...options, input: '' });
        expect(undo.exitCode, undo.all).toBe(0);
      });
      for (const [file, bytes] of Object.entries(UNSAVED))
        expect(readFileSync(join(project.root, file)).equals(bytes), file).toBe(true);
    },
  );
});
