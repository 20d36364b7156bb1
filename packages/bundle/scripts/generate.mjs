// Writes what derives from the code: the JSON Schemas and the reference pages. With --check it only compares.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bridgeSchemas } from '@keelson/bridge';
import { checkpointSchemas } from '@keelson/checkpoints';
import { coreSchemas, formatJson, readText } from '@keelson/core';
import { baselineSchemas } from '@keelson/core/baseline';
import { importSchemas } from '@keelson/importers';
import { insightSchemas } from '@keelson/insight';
import { installSchemas } from '@keelson/install';
import { journalSchemas } from '@keelson/journal';
import { loopSchemas } from '@keelson/loop';
import { memorySchemas } from '@keelson/memory';
import { presetSchemas } from '@keelson/presets';
import { rulesSchemas } from '@keelson/rules';
import { vaultSchemas } from '@keelson/vault';
import { workflowSchemas } from '@keelson/workflows';
import { apiReference } from './api.mjs';
import { commandReference, configReference, guardReference } from './reference.mjs';

const root = join(import.meta.dirname, '../../..');
const schemas = {
  ...coreSchemas,
  ...baselineSchemas,
  ...rulesSchemas,
  ...memorySchemas,
  ...loopSchemas,
  ...bridgeSchemas,
  ...workflowSchemas,
  ...vaultSchemas,
  ...insightSchemas,
  ...importSchemas,
  ...installSchemas,
  ...checkpointSchemas,
  ...journalSchemas,
  ...presetSchemas,
};
const dialect = 'http://json-schema.org/draft-07/schema#';

const wanted = {
  ...Object.fromEntries(
    Object.entries(schemas).map(([name, schema]) => [
      `schemas/${name}.json`,
      formatJson({ $schema: dialect, title: `Keelson ${name}`, ...schema }),
    ]),
  ),
  'docs/reference/api.md': apiReference(),
  'docs/reference/commands.md': commandReference(),
  'docs/reference/config.md': configReference(),
  'docs/reference/guard-rules.md': guardReference(),
};
const present = ['schemas', 'docs/reference'].flatMap((folder) => {
  mkdirSync(join(root, folder), { recursive: true });
  return readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
});
const drifted = [...new Set([...Object.keys(wanted), ...present])].filter(
  (file) => readText(join(root, file)) !== wanted[file],
);

if (!process.argv.includes('--check')) {
  for (const file of drifted) {
    if (file in wanted) writeFileSync(join(root, file), wanted[file]);
    else rmSync(join(root, file));
  }
} else if (drifted.length > 0) {
  console.error(`Out of date: ${drifted.join(', ')}. Run \`npm run generate\`.`);
  process.exitCode = 1;
}
