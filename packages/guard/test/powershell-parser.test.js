// Holds the guard's reading of PowerShell against PowerShell's own. The lines are parsed, and never run.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable } from '@keelson/core';
import { beforeAll, describe, expect, test } from 'vitest';
import { listRules } from '../src/index.ts';
import { parseWindows } from '../src/shell/windows-syntax.ts';
import { splitExample } from './scene.js';

const isMissing = !findExecutable('pwsh', process.env) && !process.env.KEELSON_TEST_POWERSHELL;
const folder = join(import.meta.dirname, '../../../fixtures/guard');

const labelled = readdirSync(folder)
  .flatMap((file) => readFileSync(join(folder, file), 'utf8').trim().split('\n'))
  .map((line) => JSON.parse(line));
const examples = listRules().flatMap(({ stops, passes }) => [...stops, ...passes].map(splitExample));
const lines = [
  ...new Set([...labelled, ...examples].flatMap(({ shell, command }) => (shell === 'powershell' ? [command] : []))),
];

/** Every stage at any depth, as its words. Brackets leave no text in a word. */
function stagesOf(statements) {
  return statements
    .flat()
    .flatMap((stage) => [
      stage.map((token) => token.map(({ text = '' }) => text).join('')),
      ...stage.flat().flatMap(({ body }) => (body ? stagesOf(body) : [])),
    ]);
}

function holdsInOrder(stage, words) {
  const rest = [...stage];
  return words.every((word) => rest.splice(0, rest.indexOf(word) + 1).length > 0);
}

describe.skipIf(isMissing)("PowerShell's own parser", () => {
  let readings;
  beforeAll(() => {
    const script = join(import.meta.dirname, 'powershell-parse.ps1');
    const env = { PATH: process.env.PATH, POWERSHELL_TELEMETRY_OPTOUT: '1' };
    const input = JSON.stringify(lines);
    readings = JSON.parse(execFileSync('pwsh', ['-NoProfile', '-File', script], { input, env, encoding: 'utf8' }));
  }, 60_000);

  test('has read every line', () => {
    expect(readings).toHaveLength(lines.length);
    expect(readings.flatMap(({ commands }) => commands).length).toBeGreaterThan(lines.length);
  });

  test.for(lines.map((line, index) => [line, index]))(
    'finds the same commands, words and redirections in %s',
    ([line, index]) => {
      const { isValid, commands } = readings[index];
      expect(isValid).toBe(true);
      const stages = stagesOf(parseWindows(line, 'powershell'));
      const isFound = ({ words, targets }) =>
        stages.some((stage) => holdsInOrder(stage, words) && holdsInOrder(stage, targets));
      expect(
        commands.filter((command) => !isFound(command)),
        JSON.stringify(stages),
      ).toEqual([]);
    },
  );
});
