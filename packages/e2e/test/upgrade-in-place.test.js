// A project that was set up in place, with version 2 of the manifest, in the hands of today's code.
import { expect, test } from 'vitest';
import { beforeCommand, fixture, loadedBy, occurrences, project } from './helpers.js';

const frozen = fixture('formats/v2/in-place.json');
const before = fixture('formats/v1/adopted-before.json');

async function upgraded() {
  const target = project(frozen);
  expect(await target.cliJson('sync')).toMatchObject({ conflicts: [] });
  target.commit();
  return target;
}

const stages = [
  ['before', () => project(frozen)],
  ['after', upgraded],
];

test('its hosts and rules open, and reading changes nothing', async () => {
  const target = project(frozen);
  const status = await target.cliJson('status');
  expect(status).toMatchObject({ setUp: true, rules: { count: 2 } });
  expect(status.hosts.filter(({ installed }) => installed)).toHaveLength(8);
  expect(target.git('status', '--porcelain')).toBe('');
});

test('after the upgrade the sources are as they were, and each host has the new rule once', async () => {
  const target = await upgraded();
  expect((await target.cli('sync', '--check')).exitCode).toBe(0);
  for (const source of ['CLAUDE.md', 'services/tickets/AGENTS.md', '.cursor/rules/times.mdc'])
    expect(target.read(source)).toBe(before[source]);
  for (const host of JSON.parse(frozen['.keelson/config.json']).hosts)
    expect(occurrences(await loadedBy(target, host), 'last sailing of the day'), host).toBe(1);
});

test.each(stages)('a fresh clone is guarded, and uninstalls to the original bytes, %s the upgrade', async (_, open) => {
  const clone = (await open()).clone();
  expect(beforeCommand(clone, 'git reset --hard').permissionDecision).toBe('ask');
  expect((await clone.cli('uninstall', '--yes')).exitCode).toBe(0);
  expect(clone.files()).toEqual(before);
});

test('version 1 of the record of written texts tells an outdated copy from an edited one', async () => {
  // Git never holds the text that the copies were made from, so only the record can vouch for them.
  const target = project({ ...frozen, '.keelson/rules/sailings.md': 'Show the last sailing in red.\n' });
  expect(await target.cli('sync', '--yes')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('AGENTS.md'),
  });
  target.write({
    '.keelson/local/.gitignore': '*\n',
    '.keelson/local/written.json': JSON.stringify(fixture('formats/v1/written.json')),
  });
  expect(await target.cliJson('sync')).toMatchObject({ conflicts: [] });
  expect(target.read('AGENTS.md')).toContain('in red');
});
