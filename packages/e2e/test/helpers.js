import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fireHook, makeProject } from '@keelson/testkit';
import { runInProcess } from './in-process.js';

export const workspace = join(import.meta.dirname, '../../..');
export const bin = join(workspace, 'packages/bundle/dist/bin.js');

export const fixture = (path) => JSON.parse(readFileSync(join(workspace, 'fixtures', path), 'utf8'));
export const occurrences = (text, part) => text.split(part).length - 1;

/** `keelson` and `json` start a process. `cli` and `cliJson` do the same in this one, at a fraction of the cost. */
export function withKeelson(project) {
  const keelson = (...args) => project.run(process.execPath, [bin, ...args]);
  return {
    ...project,
    keelson,
    json: (...args) => JSON.parse(keelson('--json', ...args).stdout),
    cli: (...args) => runInProcess(project, args),
    cliJson: async (...args) => JSON.parse((await runInProcess(project, ['--json', ...args])).stdout),
    configure: (settings) =>
      project.write({
        '.keelson/config.json': JSON.stringify({ ...JSON.parse(project.read('.keelson/config.json')), ...settings }),
      }),
    clone: () => withKeelson(project.clone()),
  };
}

export const project = (files, options) => withKeelson(makeProject(files, options));

/** Has `init` write one skill and one specialist. The whole set is about a hundred files, most of a run's cost. */
export function withOneSkill(made) {
  made.write({ '../home/.config/keelson/config.json': '{ "skills": ["debug"], "specialists": ["scout"] }' });
  return made;
}

/** A project in which `init` has run and its files are committed. */
export function installed(files = {}, hosts = 'claude', flags = []) {
  const made = project(files);
  const { exitCode, stderr } = made.keelson('init', '--hosts', hosts, ...flags);
  if (exitCode !== 0) throw new Error(stderr);
  made.commit();
  return made;
}

export const inPlace = (files, hosts) => installed(files, hosts, ['--in-place']);

/** As `installed`, with no process started. */
export async function setUp(files = {}, hosts = 'claude', flags = []) {
  const made = project(files);
  const { exitCode, stderr } = await made.cli('init', '--hosts', hosts, ...flags);
  if (exitCode !== 0) throw new Error(stderr);
  made.commit();
  return made;
}

export const setUpInPlace = (files, hosts) => setUp(files, hosts, ['--in-place']);

/** The text of the files that a host loads by itself: at the start, or else `when` they apply. */
export async function loadedBy(made, host, when = 'always') {
  const [{ files }] = (await made.cliJson('rules', 'explain', '--host', host)).hosts;
  return files.flatMap((load) => (load.when === when ? [made.read(load.file)] : [])).join('\n');
}

/** Sends a captured Claude Code payload, with some fields replaced, and returns the reply's own fields. */
export function claudeHook(target, name, fields = {}) {
  const payload = { ...fixture(`payloads/claude-code/${name}.json`), session_id: 'one', ...fields };
  const reply = JSON.parse(fireHook(target, 'claude', { payload }).stdout);
  return reply.hookSpecificOutput ?? reply;
}

export const beforeCommand = (target, command) => claudeHook(target, 'PreToolUse-Bash', { tool_input: { command } });

/** A process that has died and not been collected yet counts as gone. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout ?? linuxState(pid));

const linuxState = (pid) =>
  existsSync(`/proc/${pid.trim()}`) ? readFileSync(`/proc/${pid.trim()}/stat`, 'utf8').split(') ')[1] : '';

export const publicPackages = ['packages', 'adapters']
  .flatMap((group) => readdirSync(join(workspace, group)).map((name) => join(workspace, group, name)))
  .map((folder) => ({ folder, ...JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) }))
  .filter((manifest) => !manifest.private);
