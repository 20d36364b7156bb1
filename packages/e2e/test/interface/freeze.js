// Writes this build's interface to fixtures/interface/<version>, or to the folder that is given.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspace } from '../helpers.js';
import { captureInterface } from './capture.js';
import { snapshotsFolder, writeSnapshot } from './snapshots.js';

const { version } = JSON.parse(readFileSync(join(workspace, 'packages/bundle/package.json'), 'utf8'));
const folder = process.argv[2] ?? join(snapshotsFolder, version);

if (existsSync(folder)) {
  console.error(`${folder} exists, and a snapshot is never rewritten. Raise the version first.`);
  process.exitCode = 1;
} else {
  writeSnapshot(folder, await captureInterface());
}
