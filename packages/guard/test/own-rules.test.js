import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { customRuleFaults, judgeTool } from '../src/index.ts';
import { facts, judge } from './scene.js';

const denying = (rule) => ({ rules: [{ id: 'own', action: 'deny', ...rule }] });
const stops = (rule, line, more) => judge(line, { policy: denying(rule), ...more }).rule === 'own';
const stopsTool = (rule, call) => judgeTool({ input: {}, ...call }, { facts, policy: denying(rule) }).rule === 'own';

describe('a rule with a command', () => {
  test.each([
    ['pip install', 'pip install flask'],
    ['pip install', 'cd api && sudo -H /usr/bin/pip3.12 --cache-dir /tmp/c -q install flask'],
    ['pip install', 'python3 -m pip install flask'],
    ['pip install', `bash -c 'echo flask | xargs pip install'`],
    ['pip install', 'powershell: & PIP.EXE install flask'],
    ['  pip\tinstall ', 'pip install flask'],
    ['aws s3 cp', 'aws s3 --profile live cp a s3://b'],
    ['cargo publish', 'cargo +nightly publish'],
    ['git push --tags', 'git -C . push origin --tags'],
    ['rm -rf', 'rm -f -r dist'],
    ['deploy --env prod', 'deploy --quiet --env=prod'],
    ['make deploy-*', 'make deploy-eu'],
    ['./scripts/seed.sh', 'scripts/seed.sh --all'],
    ['ssh live', 'ssh -p 22 live uptime'],
    ['sudo', 'sudo ls'],
    ['docker exec', 'docker exec web ls'],
    ['Invoke-WebRequest', 'powershell: if ($a) { invoke-webrequest https://example.com }'],
    ['yarn\npnpm add', 'pnpm add left-pad'],
  ])('%j stops %s', (command, line) => expect(stops({ command }, line)).toBe(true));

  test.each([
    ['pip install', 'grep -rn "pip install" docs'],
    ['pip install', 'echo pip install flask'],
    ['pip install', 'git commit -m "pip install"'],
    ['pip install', 'pip show install'],
    ['pip install', 'pipx install flask'],
    ['pip install', 'pip install --help'],
    ['pip install', 'powershell: "pip install"'],
    ['git push', 'git --no-pager grep push'],
    ['git push --tags', 'git push origin'],
    ['ssh live', 'ssh test ping live'],
  ])('%j passes %s', (command, line) => expect(stops({ command }, line)).toBe(false));

  test('sees both a package script and what the script runs', () => {
    const read = (path) => (path === '/repo/package.json' ? '{"scripts": {"seed": "knex seed:run"}}' : undefined);
    for (const command of ['npm run seed', 'knex seed:run'])
      expect(stops({ command }, 'npm run seed', { facts: { read } })).toBe(true);
  });

  test("tries its pattern on that call's arguments only", () => {
    const rule = { command: 'psql', pattern: 'live' };
    expect(stops(rule, 'psql -h live.example.com')).toBe(true);
    expect(stops(rule, 'echo live; psql -h localhost')).toBe(false);
  });

  test('applies to the shell text of a tool', () => {
    const call = { name: 'run_command', input: { command: 'pip install flask' } };
    expect(stopsTool({ command: 'pip install' }, call)).toBe(true);
  });

  test('is met whatever options stand before the verb', () => {
    const option = fc.constantFrom('-q', '--isolated', '--log out.txt', '--retries=2', '-v -v');
    const property = (options) => stops({ command: 'pip install' }, `pip ${options.join(' ')} install a`);
    fc.assert(fc.property(fc.array(option), property), { seed: 15 });
  });
});

describe('a rule with a tool', () => {
  test.each([
    ['github/merge_*', { server: 'github', name: 'merge_pull_request' }],
    ['github/merge_*', { server: 'plugin_team_GitHub', name: 'mergePullRequest' }],
    ['github/merge_*', { name: 'github-merge_pull_request' }],
    ['github/merge_*', { name: 'mcp__github__merge_pull_request' }],
    ['github/merge_*', { server: 'hub', name: 'call_tool', input: { server: 'github', name: 'merge_branch' } }],
    ['github/*', { server: 'github', name: 'get_me' }],
    ['*/send_*', { server: 'mail', name: 'send_message' }],
    ['send_message', { server: 'mail', name: 'send_message' }],
    ['mcp__mail__send_message', { server: 'mail', name: 'send_message' }],
  ])('%s stops %j', (tool, call) => expect(stopsTool({ tool }, call)).toBe(true));

  test.each([
    ['github/merge_*', { server: 'gitlab', name: 'merge_request' }],
    ['github/merge_*', { server: 'github', name: 'get_merge_status' }],
    ['github/merge_*', { name: 'github_get_merge_status' }],
    ['hub/*', { server: 'github', name: 'get_me' }],
    ['send_message', { server: 'mail', name: 'resend_message' }],
  ])('%s passes %j', (tool, call) => expect(stopsTool({ tool }, call)).toBe(false));

  test('tries its pattern on each value, alone and with its name', () => {
    const call = { server: 'db', name: 'query', input: { target: { projects: ['live'] }, limit: 5 } };
    const meets = (pattern) => stopsTool({ tool: 'db/*', pattern }, call);
    expect(['^live$', '^projects=live$', 'limit=5', 'staging'].map(meets)).toEqual([true, true, true, false]);
  });

  test('leaves commands alone, as a pattern alone leaves the prose of a tool', () => {
    expect(stops({ tool: '*', pattern: 'ls' }, 'ls')).toBe(false);
    expect(stopsTool({ pattern: 'db:seed' }, { name: 'create_issue', input: { body: 'db:seed' } })).toBe(false);
  });
});

describe('a faulty rule', () => {
  test.each([
    ['unknown flags', { pattern: 'make\\s+seed', flags: 'ix' }],
    ['a repeated flag', { pattern: 'make seed', flags: 'ii' }],
    ['flags in its pattern', { pattern: '(?i)MAKE seed' }],
    ['an open bracket', { pattern: 'make\\s+(seed|reset' }],
    ['a glob for a pattern', { pattern: '*make seed*' }],
    ['a command and a broken pattern', { command: 'make seed', pattern: '(' }],
  ])('with %s still denies, and is reported', (_, rule) => {
    const policy = denying(rule);
    const warnings = [expect.stringContaining('custom rule own')];
    expect(judge('make seed', { policy })).toMatchObject({ decision: 'deny', rule: 'own', warnings });
    expect(judge('make test', { policy }).decision).toBe('allow');
    expect(customRuleFaults(policy.rules)).toMatchObject([{ id: 'own' }]);
  });

  test('that runs away still denies by its words', () => {
    expect(stops({ pattern: '^make seed (a+)+$' }, `make seed ${'a'.repeat(60)}!`)).toBe(true);
  });
});
