// The commands that need no installed Keelson: whoever the guard can stop also has the ways past it and back from it.
import { join } from 'node:path';
import { openCheckpoints } from '@keelson/checkpoints';
import { describeTimeline, describeUndo, hasFailed } from '@keelson/checkpoints/report';
import {
  count,
  currentBranch,
  describeProblem,
  type Env,
  KeelsonError,
  layout,
  loadConfig,
  statOf,
} from '@keelson/core';
import { allowOnce, checkCommand, settingOf, shellNamed } from '@keelson/guard-project/hook';
import { REPEATED, type Usage } from './command-line.ts';
import { lastFired } from './fired.ts';
import { installAdvice } from './install-advice.ts';

export interface Place {
  root: string;
  cwd: string;
  env: Env;
  /** Whether `--yes` was given. */
  yes: boolean;
  hookFiles(): string[];
}

export interface Result {
  json: object;
  lines: string[];
  failed?: boolean;
}

type Input = Map<string, string>;

function section(title: string, items: string[]): string[] {
  return items.length > 0 ? ['', title, ...items.map((item) => `  ${item}`)] : [];
}

// An empty value is usually an unset variable, and must not be taken to mean "the last one".
function filled(input: Input, key: string): string | undefined {
  const value = input.get(`--${key}`);
  if (value === '') throw new KeelsonError({ message: `"${key}" is empty.` });
  return value;
}

function check(place: Place, input: Input): Result {
  const command = input.get('--command');
  if (command === undefined) throw new KeelsonError({ message: '"command" is missing.', remedy: 'Give it after --.' });
  const setting = { ...settingOf(place, place.hookFiles()), shell: shellNamed(input.get('--shell')) };
  const { decision, rule, reason, warnings } = checkCommand(place, command, setting);
  return {
    json: { decision, rule, reason, warnings },
    lines: [reason ? `${decision}: ${reason}` : decision, ...section('Warnings', warnings)],
    failed: decision !== 'allow',
  };
}

function allow(place: Place, input: Input): Result {
  const pass = allowOnce(place, filled(input, 'command'), settingOf(place, place.hookFiles()));
  return { json: pass, lines: [`Allowed once, within ${pass.minutes} minutes: ${pass.allowed}`] };
}

function list(place: Place): Result {
  const snapshots = openCheckpoints(place).snapshots();
  const lines = snapshots.map(({ id, files, before }) => `${id}  ${count(files.length, 'file')}  before: ${before}`);
  return { json: { snapshots }, lines: lines.length > 0 ? lines : ['There are no snapshots.'] };
}

function restore(place: Place, input: Input): Result {
  const restored = openCheckpoints(place).restore({ id: filled(input, 'id'), force: input.has('--force') });
  const replaced = restored.saved ? [`What it replaced is in ${restored.saved}.`] : [];
  return { json: restored, lines: [`Restored ${restored.id}.`, ...replaced, ...section('Files', restored.files)] };
}

function undo(place: Place, input: Input): Result {
  const checkpoints = openCheckpoints(place);
  const paths = filled(input, 'path')?.split(REPEATED);
  if (input.has('--list')) {
    const timeline = checkpoints.timeline({ id: filled(input, 'id'), paths });
    return { json: timeline, lines: [describeTimeline(timeline)] };
  }
  const undone = checkpoints.undo({
    id: filled(input, 'id'),
    paths,
    dryRun: input.has('--dry-run'),
    overwrite: place.yes,
  });
  return { json: undone, lines: [describeUndo(undone)], failed: hasFailed(undone) };
}

function status({ root, env }: Place): Result {
  const { config, sensitive, problems } = loadConfig(root, env);
  const { profile, hosts, guard } = config;
  const branch = currentBranch(root);
  const untrusted = sensitive.filter(({ trusted }) => !trusted).map(({ name }) => name);
  const snapshots = openCheckpoints({ root, env }).snapshots().length;
  const warnings = problems.map(describeProblem);
  const ignored = untrusted.length > 0 ? `; ignored until \`keelson trust\`: ${untrusted.join(', ')}` : '';
  const states = hosts.map((id) => ({ id, installed: false, lastFired: lastFired(root, id) }));
  return {
    json: {
      root,
      setUp: statOf(join(root, layout.manifest)) !== undefined,
      branch,
      profile,
      hosts: states,
      guard: { level: guard.level, untrusted },
      installed: false,
      snapshots,
      warnings,
    },
    lines: [
      `Project    ${root}${branch ? ` (${branch})` : ''}`,
      `Hosts      ${states.map((host) => `${host.id} (last fired: ${host.lastFired ?? 'never'})`).join(', ') || 'none'}`,
      `Guard      ${guard.level}, profile ${profile}${ignored}`,
      `Snapshots  ${snapshots}`,
      ...section('Warnings', warnings),
      '',
      'Keelson is not installed on this machine, so memory and checks are off, and the hosts are not examined.',
      installAdvice(root),
    ],
  };
}

export const commands: Record<string, Usage & { run(place: Place, input: Input): Result }> = {
  status: { usage: '', run: status },
  undo: {
    usage: '[<id>] [--path <glob>] [--dry-run] [--yes], or --list',
    positional: '--id',
    options: ['--list', '--path', '--dry-run'],
    run: undo,
  },
  'guard check': { usage: '[--shell <name>] -- <command>', positional: '--command', options: ['--shell'], run: check },
  'guard allow-once': { usage: '[-- <command>]', positional: '--command', run: allow },
  'guard snapshots': { usage: '', run: list },
  'guard restore': { usage: '[<id>] [--force]', positional: '--id', options: ['--force'], run: restore },
};
