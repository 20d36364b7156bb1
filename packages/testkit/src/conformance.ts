// What every adapter has to do, tested through its own executable and the hook commands that it installs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Adapter, HookEvent, Payload } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { type Files, makeProject, type Project, type Run } from './project.ts';

export interface Call {
  payload: Payload;
  /** For a host whose command line names the event. */
  eventName?: string;
}

export interface Conformance {
  adapter: Adapter;
  /** The path of the adapter's built `bin.js`. */
  bin: string;
  /** A folder of payloads, each named `<event>[-<detail>].json`, whose project is `/repo`. */
  payloads: string;
  /** A settings file of the host that already has a person's own entries. */
  ownSettings: Files;
  /** What the host would make of a hook's output, written from its documentation. */
  interpret(output: Run): { decision?: string; reason?: string; context?: string };
}

const RULES = {
  '.keelson/rules/always.md': 'Store money as whole cents.\n',
  '.keelson/rules/scoped.md': '---\npaths: ["**/*.go"]\n---\nWrap each error.\n',
  '.keelson/rules/manual.md': '---\nwhen: manual\n---\nTag the release.\n',
};

/** The hook command for an event, as the host's own settings hold it. */
function installedCommand(project: Project, host: string, eventName?: string): string {
  const strings = Object.values(project.files()).flatMap(
    (text) => String(text).match(/"node -e (?:[^"\\]|\\.)*"/g) ?? [],
  );
  const command = strings
    .map((text): string => JSON.parse(text))
    .find((line) => line.endsWith(` hook ${host} ${eventName}`) || line.endsWith(` hook ${host}`));
  if (!command) throw new Error(`No hook is installed for ${host} ${eventName}.`);
  return command;
}

export function fireHook(
  project: Project,
  host: string,
  { payload, eventName }: Call,
  options: { cwd?: string; env?: Record<string, string> } = {},
): Run {
  const input = JSON.stringify(payload).replaceAll('"/repo', `"${project.root}`);
  return project.run('sh', ['-c', installedCommand(project, host, eventName)], { ...options, input });
}

export function conformance({ adapter, bin, payloads, ownSettings, interpret }: Conformance): void {
  const calls = readdirSync(payloads)
    .filter((name) => name.endsWith('.json'))
    .map((name) => {
      const call = {
        payload: JSON.parse(readFileSync(join(payloads, name), 'utf8')),
        eventName: name.split(/[-.]/)[0],
      };
      return { ...call, name, event: adapter.codec.decode({ ...call, env: {} }) };
    });
  const keelson = (project: Project, ...args: string[]) => project.run(process.execPath, [bin, ...args]);
  const fire = (project: Project, call: Call, cwd?: string) => interpret(fireHook(project, adapter.id, call, { cwd }));

  function setUp(files: Files = {}): Project {
    const project = makeProject({ 'src/a.ts': 'let a=1\n', 'sub/a.txt': '', ...files });
    expect(keelson(project, 'init')).toMatchObject({ exitCode: 0, stderr: '' });
    return project;
  }

  /** Captured calls with one value swapped for another. */
  function variants(type: HookEvent['type'], kind: 'command' | 'read' | 'write', swap: string): Call[] {
    const found = calls.flatMap(({ event, payload, eventName }) => {
      const action = event?.type === type ? event.actions.find((candidate) => candidate.kind === kind) : undefined;
      const old = action?.kind === 'command' ? action.command : action && 'path' in action ? action.path : undefined;
      return old
        ? [
            {
              eventName,
              payload: JSON.parse(JSON.stringify(payload).replaceAll(JSON.stringify(old).slice(1, -1), swap)),
            },
          ]
        : [];
    });
    expect(found.length).toBeGreaterThan(0);
    return found;
  }
  const opening = () => {
    const first = (type: string) =>
      calls.find(({ event, name }) => event?.type === type && !/-(resume|compact|subagent)/.test(name));
    return [first('start'), first('prompt')].flatMap((call) => call ?? []);
  };

  describe(`${adapter.name} conforms`, () => {
    test('a second install changes nothing, and no generated file names this machine', () => {
      const project = setUp({ ...RULES, ...ownSettings });
      const installed = project.files(true);
      expect(keelson(project, 'init').exitCode).toBe(0);
      expect(keelson(project, 'sync', '--check').exitCode).toBe(0);
      expect(project.files(true)).toEqual(installed);
      expect(JSON.stringify(installed)).not.toContain(project.root);
      expect(setUp({ ...RULES, ...ownSettings }).files(true)).toEqual(installed);
    });

    test('uninstall in a fresh clone gives back the original bytes', () => {
      const files = { ...ownSettings, 'AGENTS.md': '# Ours\r\n\r\nKeep it small.' };
      const before = makeProject({ 'src/a.ts': 'let a=1\n', 'sub/a.txt': '', ...files }).files();
      const project = setUp({ ...RULES, ...files });
      project.commit();
      const clone = project.clone();
      expect(keelson(clone, 'uninstall').exitCode).toBe(0);
      expect(clone.files()).toEqual(before);
    });

    test('always-on rules load once, others do not load, and the MCP server is registered', () => {
      const project = setUp(RULES);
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
      const project = setUp();
      const known = calls.filter(({ event }) => event);
      expect(new Set(known.map(({ event }) => event?.type)).size).toBeGreaterThanOrEqual(4);
      for (const call of known) expect(fire(project, call).decision, call.name).toBeUndefined();
      expect(keelson(project, 'doctor').exitCode).toBe(0);
    });

    test('git reset --hard is stopped from a subfolder of a clone without Keelson', () => {
      const project = setUp();
      project.commit();
      const clone = project.clone();
      for (const call of variants('before-tool', 'command', 'git reset --hard')) {
        const canAsk = adapter.codec.decode({ ...call, env: {} })?.canAsk;
        expect(fire(clone, call, 'sub')).toMatchObject({
          decision: canAsk ? 'ask' : 'deny',
          reason: expect.stringMatching(/Keelson.*git\.reset-hard/),
        });
      }
      const contexts = [...opening(), ...opening().slice(1)].map((call) => fire(clone, call).context ?? '');
      expect(contexts.filter((context) => context.includes('not installed'))).toHaveLength(1);
    });

    test("a write to Keelson's config is stopped", () => {
      const project = setUp();
      for (const call of variants('before-tool', 'write', `${project.root}/.keelson/config.json`)) {
        expect(fire(project, call).reason).toContain('keelson.tamper');
      }
    });

    test('a remembered fact arrives once as the conversation opens', () => {
      const project = setUp();
      keelson(project, 'memory', 'add', 'The harbour closes at dusk.');
      expect(
        opening()
          .map((call) => fire(project, call).context)
          .join()
          .split('The harbour closes at dusk.'),
      ).toHaveLength(2);
    });

    test('a broken payload lets the call through and shows in doctor', () => {
      const project = setUp();
      const [call] = variants('before-tool', 'command', 'ls');
      const output = project.run('sh', ['-c', installedCommand(project, adapter.id, call?.eventName)], {
        input: '{"cut',
      });
      expect(output.exitCode).toBe(0);
      expect(interpret(output).decision).toBeUndefined();
      expect(keelson(project, 'doctor').stdout).toContain('internal error');
    });
  });
}
