// What every adapter has to do, tested through a real executable and the hook commands that it installs.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { type Adapter, userFolder } from '@keelson/core';
import { afterAll, describe, expect, test } from 'vitest';
import { aimedAt, aimedAtAny, openingOf, pairsIn, readCalls } from './captured.ts';
import { type Call, fireHook, installedHook } from './hook.ts';
import { type Files, makeProject, type Project, type Run } from './project.ts';

export interface Conformance {
  adapter: Adapter;
  /** The path of the adapter's built `bin.js`. With `entry`, that of any Keelson. */
  bin: string;
  /** For an adapter with no executable of its own: the path of its built module, for `bin` to load. */
  entry?: string;
  /** A folder of payloads, each named `<event>[-<detail>].json`, whose project is `/repo`. */
  payloads: string;
  /** A settings file of the host that already has a person's own entries. */
  ownSettings: Files;
  /** What the host would make of a hook's output, written from its documentation. */
  interpret(output: Run): { decision?: string; reason?: string; context?: string };
}

const CODE = { 'src/a.ts': 'let a=1\n', 'sub/a.txt': '' };
const RULES = {
  '.keelson/rules/always.md': 'Store money as whole cents.\n',
  '.keelson/rules/scoped.md': '---\npaths: ["**/*.go"]\n---\nWrap each error.\n',
  '.keelson/rules/manual.md': '---\nwhen: manual\n---\nTag the release.\n',
};
// Each test starts several processes, which vitest's default of five seconds does not allow for.
const TIMEOUT = 120_000;

/** Names an adapter in the user's own config, where it needs no trust. */
function nameAdapter({ env }: Project, entry: string): void {
  const folder = userFolder('config', env);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'config.json'), JSON.stringify({ adapters: [resolve(entry)] }));
}

/** Calls `make` once, and from then on copies its project and home, which is much quicker than another `init`. */
function copiesOf(make: () => Project): () => Project {
  let kept: string | undefined;
  afterAll(() => kept && rmSync(kept, { recursive: true, force: true, maxRetries: 5 }));
  return () => {
    if (kept) {
      const copy = makeProject({}, { git: false });
      cpSync(kept, dirname(copy.root), { recursive: true, verbatimSymlinks: true });
      return copy;
    }
    const original = make();
    kept = mkdtempSync(join(tmpdir(), 'keelson-test-'));
    cpSync(dirname(original.root), kept, { recursive: true, verbatimSymlinks: true });
    return original;
  };
}

/** Declares the vitest tests that every adapter has to pass. */
export function conformance({ adapter, bin, entry, payloads, ownSettings, interpret }: Conformance): void {
  const calls = readCalls(payloads, adapter.codec);
  const opening = openingOf(calls);
  const init = entry ? ['init', '--hosts', adapter.id] : ['init'];
  const fire = (project: Project, call: Call, cwd?: string) => interpret(fireHook(project, adapter.id, call, { cwd }));

  function keelson(project: Project, ...args: string[]): Run {
    if (entry) nameAdapter(project, entry);
    return project.run(process.execPath, [resolve(bin), ...args]);
  }

  function setUp(files: Files): Project {
    const project = makeProject({ ...CODE, ...RULES, ...files });
    expect(keelson(project, ...init)).toMatchObject({ exitCode: 0, stderr: '' });
    return project;
  }

  describe(`${adapter.name} conforms`, { timeout: TIMEOUT }, () => {
    const installed = copiesOf(() => setUp(ownSettings));

    test('a second install changes nothing, and no generated file names this machine', () => {
      const project = setUp(ownSettings);
      const generated = project.files(true);
      expect(keelson(project, ...init).exitCode).toBe(0);
      expect(keelson(project, 'sync', '--check').exitCode).toBe(0);
      expect(project.files(true)).toEqual(generated);
      // The copies come from another install, in another folder.
      expect(installed().files(true)).toEqual(generated);
      // The scratch folder's own name shows however a path is spelt or escaped.
      const scratch = basename(dirname(project.root));
      expect(Object.keys(generated).filter((file) => JSON.stringify(generated[file]).includes(scratch))).toEqual([]);
    });

    test('uninstall in a fresh clone gives back the original bytes', () => {
      const files = { ...ownSettings, 'AGENTS.md': '# Ours\r\n\r\nKeep it small.' };
      const before = makeProject({ ...CODE, ...files }, { git: false }).files();
      const project = setUp(files);
      project.commit();
      const clone = project.clone();
      expect(keelson(clone, 'uninstall').exitCode).toBe(0);
      expect(clone.files()).toEqual(before);
    });

    test('always-on rules load once, others do not load, and the MCP server is registered', () => {
      const project = installed();
      const [report] = JSON.parse(keelson(project, 'rules', 'explain', '--json').stdout).hosts;
      const always = report.files
        .filter(({ when }: { when: string }) => when === 'always')
        .map(({ file }: { file: string }) => project.read(file))
        .join();
      expect(always.split('Store money as whole cents.')).toHaveLength(2);
      expect(always).not.toMatch(/Wrap each error|Tag the release/);
      expect(Object.values(project.files()).join()).toMatch(/"mcp",\s*"serve"/);
    });

    test('no captured call draws an approval, a refusal or an error', () => {
      const project = installed();
      const known = calls.filter(({ event }) => event);
      expect(new Set(known.map(({ event }) => event?.type)).size).toBeGreaterThanOrEqual(4);
      for (const call of known) expect(fire(project, call).decision, call.name).toBeUndefined();
      expect(keelson(project, 'doctor').exitCode).toBe(0);
    });

    test('git reset --hard is stopped from a subfolder of a clone without Keelson', () => {
      const project = installed();
      project.commit();
      const clone = project.clone();
      for (const call of aimedAt(calls, 'command', 'git reset --hard')) {
        const canAsk = adapter.codec.decode({ ...call, env: {} })?.canAsk;
        expect(fire(clone, call, 'sub')).toMatchObject({
          decision: canAsk ? 'ask' : 'deny',
          reason: expect.stringMatching(/Keelson.*git\.reset-hard/),
        });
      }
      const contexts = [...opening, ...opening.slice(1)].map((call) => fire(clone, call).context ?? '');
      expect(contexts.filter((context) => context.includes('not installed'))).toHaveLength(1);
    });

    test("a write to Keelson's config is stopped", () => {
      const project = installed();
      for (const call of aimedAt(calls, 'write', join(project.root, '.keelson/config.json'))) {
        expect(fire(project, call).reason).toContain('keelson.tamper');
      }
    });

    // These apply to an adapter whose payloads decode to such actions.
    const deletions = aimedAtAny(calls, 'tool', 'delete_database');
    const searches = aimedAtAny(calls, 'search', '/repo/.env');

    test.runIf(deletions.length > 0)('a tool that deletes a database is stopped', () => {
      const project = installed();
      for (const call of deletions) expect(fire(project, call).reason).toMatch(/Keelson.*delete_database/);
    });

    test.runIf(deletions.length > 0)('a call has the same actions after the tool as before it', () => {
      for (const { before, after } of pairsIn(calls))
        expect(after.event?.actions, after.name).toEqual(before.event?.actions);
    });

    test.runIf(searches.length > 0)('a search of a secret file is stopped', () => {
      const project = installed();
      project.write({ '.env': 'DATABASE_PASSWORD=needle-in-the-harbour\n' });
      for (const call of searches) expect(fire(project, call).reason).toMatch(/Keelson.*secret/);
    });

    test('a remembered fact arrives once as the conversation opens', () => {
      const project = installed();
      keelson(project, 'memory', 'add', 'The harbour closes at dusk.');
      const context = opening.map((call) => fire(project, call).context).join();
      expect(context.split('The harbour closes at dusk.')).toHaveLength(2);
    });

    test('a broken payload lets the call through and shows in doctor', () => {
      const project = installed();
      const [call] = aimedAt(calls, 'command', 'ls');
      const { command, cwd } = installedHook(project, adapter.id, call?.eventName);
      const output = project.run('sh', ['-c', command], { cwd, input: '{"cut' });
      expect(output.exitCode).toBe(0);
      expect(interpret(output).decision).toBeUndefined();
      expect(keelson(project, 'doctor').stdout).toContain('internal error');
    });
  });
}
