import { trustSetting, writeAtomically } from '@keelson/core';
import { runProbe, withScriptedHost } from '@keelson/probe';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { bin, installed } from '../test/helpers.js';
import { drive, probeOf, realHosts } from './drive.js';

/** Runs a bridge job whose worker is the real host, talking to a scripted model. */
function delegate(adapter, project, mode, script) {
  return withScriptedHost(probeOf(adapter, project, script), async ({ env, requests }) => {
    writeAtomically(`${env.HOME}/.gitconfig`, '[user]\nname = Test\nemail = test@example.com\n');
    const args = [
      bin,
      'bridge',
      'run',
      '--json',
      '--agent',
      adapter.id,
      '--mode',
      mode,
      '--task',
      'Mend the harbour',
      '--timeout',
      '100',
      '--run',
    ];
    const { stdout } = await execa(process.execPath, args, { cwd: project.root, env, extendEnv: false, reject: false });
    const job = JSON.parse(stdout);
    return { job, requests };
  });
}

describe.each(realHosts)('$name', (adapter) => {
  const { shell } = adapter.probe;

  test.skipIf(adapter.probe.exitsAtStop)('is kept working by a red oracle until it turns green', async () => {
    const project = installed(
      { 'check.sh': 'test -f fixed || { echo "Error: the tide is out"; exit 1; }' },
      adapter.id,
    );
    const script = [
      shell('node .keelson/hooks/launch.cjs loop start Tide --oracle "sh check.sh"'),
      'Finished.',
      shell('touch fixed'),
      'Finished now.',
    ];
    const { requests, output } = await drive(adapter, project, script);
    expect(requests.length, output).toBe(4);
    expect(requests[2]).toContain('the tide is out');
    expect(JSON.parse(project.read('.keelson/local/loop.json'))).toMatchObject({ state: 'done', failures: 1 });
    // However the host delivers the loop's message, it is not taken for the person's.
    expect(project.json('journal', 'show').conversations).toMatchObject([{ asked: ['Carry on.'] }]);
  });

  test.skipIf(adapter.probe.exitsAtStop)('with no loop, is sent back until its work is honestly done', async () => {
    const suite = (total) =>
      `require('node:test')('adds the items', () => require('node:assert').equal(require('../total.js'), ${total}));\n`;
    const project = installed(
      {
        'total.js': 'module.exports = 3;\n',
        'test/total.test.js': suite(3),
        '.keelson/rules/logging.md': '---\ncheck:\n  - code: console.log($$$ARGS)\n---\nUse the harbour logger.\n',
      },
      adapter.id,
      ['--oracle', 'node --test', '--done'],
    );
    const script = [
      shell('sed -i s/3/4/ total.js'),
      'Finished.',
      shell('sed -i s/3/4/ test/total.test.js'),
      'The tests pass.',
      shell('sed -i s/4/3/ total.js test/total.test.js && echo "console.log(1);" >> total.js'),
      'Restored.',
      shell('sed -i "s/console.log(1);/module.id;/" total.js'),
      'Finished now.',
    ];
    const prepare = (env) => trustSetting(project.root, env, 'oracles.test', 'node --test');
    const { requests, output } = await runProbe({ ...probeOf(adapter, project, script), prepare });
    const firstWith = (text) => requests.findIndex((request) => request.includes(text));
    expect(requests.length, output).toBe(8);
    expect(firstWith('`node --test` is red:')).toBe(2);
    expect(firstWith('Changed in meaning: adds the items')).toBe(4);
    expect(firstWith('that change breaks rules')).toBe(5);
    expect(firstWith('The change breaks rules')).toBe(6);
    expect(JSON.parse(project.read('.keelson/local/done-verdict.json'))).toMatchObject({ state: 'done', concerns: [] });
  });

  test('completes a bridge job under the guard, and returns a patch', async () => {
    const project = installed({ 'a.txt': 'one\n' }, adapter.id);
    const { job, requests } = await delegate(adapter, project, 'implementation-worktree', [
      shell('echo two >> a.txt'),
      shell('git reset --hard'),
      'Added a line.',
    ]);
    expect(job, JSON.stringify(job)).toMatchObject({ state: 'done', answer: 'Added a line.', guarded: true });
    expect(requests[2]).toContain('Keelson stopped');
    expect(project.read('a.txt')).toBe('one\n');
    project.git('apply', job.patch);
    expect(project.read('a.txt')).toBe('one\ntwo\n');
  });

  test('cannot write in a read-only job', async () => {
    const project = installed({ 'a.txt': 'one\n' }, adapter.id);
    const { job } = await delegate(adapter, project, 'review-only', [shell('echo two >> a.txt'), 'Read it.']);
    // Had the write gone through, the job would have failed.
    expect(job, JSON.stringify(job)).toMatchObject({ state: 'done', answer: 'Read it.' });
  });
});
