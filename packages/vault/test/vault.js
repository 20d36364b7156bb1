import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { onTestFinished, vi } from 'vitest';
import { initVault } from '../src/index.ts';

/** A project and a vault beside it. The test works in that project and its home, so no function needs an option. */
export function enterWithVault(files) {
  const project = makeProject(files);
  const base = dirname(project.root);
  const outside = process.cwd();
  process.chdir(project.root);
  const env = { ...project.env, PATH: [join(base, 'bin'), project.env.PATH].join(delimiter) };
  for (const name of Object.keys(process.env)) if (/^(KEELSON|OP|BWS?)_/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => {
    process.chdir(outside);
    vi.unstubAllEnvs();
  });
  initVault('../vault');
  return {
    ...project,
    standIn(name, script) {
      project.write({ [`../bin/${name}`]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(base, 'bin', name), 0o755);
    },
    /** Every byte of the project, the vault and the home. */
    everything: () =>
      readdirSync(base, { recursive: true, withFileTypes: true })
        .filter((item) => item.isFile() && item.parentPath !== join(base, 'bin'))
        .map((item) => readFileSync(join(item.parentPath, item.name), 'latin1'))
        .join(),
  };
}
