// Outputs that the change left out of step with their sources.
import {
  type Change,
  ignoredAmong,
  KeelsonError,
  layout,
  loadConfig,
  type Problem,
  plainText,
  presetOf,
} from '@keelson/core';
import { isSetUp, type ProjectOptions, sync } from '@keelson/install';
import { mayInstruct } from './copy.ts';
import { asFinding, type Outcome } from './result.ts';
import { pathsOf, type Subject } from './subject.ts';

interface Drift {
  changes: Change[];
  /** Faults in the sources or settings, with which there is no plan. */
  faults: Problem[];
  /** The files of presets that differ from what was pinned. */
  edits: Problem[];
}

const NO_PLAN = { message: 'Drift cannot be checked while a rule or a setting is faulty.' };
const NO_DRIFT: Drift = { changes: [], faults: [], edits: [] };

async function driftIn(root: string, project: ProjectOptions): Promise<Drift> {
  if (!isSetUp({ root })) return NO_DRIFT;
  try {
    // Planned as dropped, a hand edit has lines to compare like any other drift.
    const { drift, conflicts } = await sync({ ...project, root, dryRun: true, edits: 'drop' });
    return { changes: drift, faults: [], edits: conflicts.filter(({ file = '' }) => presetOf(file)) };
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    const placed = error.problems.filter(({ file, remedy }) => file || remedy);
    return { ...NO_DRIFT, faults: placed.length > 0 ? placed : error.problems };
  }
}

const linesOf = (text = '') => plainText(text).split('\n');

/** For each line, how many copies of it `sync` would add to the file, or take from it. */
function gapOf({ before, after }: Change): Map<string, number> {
  const gap = new Map<string, number>();
  for (const line of linesOf(after)) gap.set(line, (gap.get(line) ?? 0) + 1);
  for (const line of linesOf(before)) gap.set(line, (gap.get(line) ?? 0) - 1);
  return gap;
}

/** A file that was out of date already counts if it is now further off. */
function hasGrown(change: Change, earlier: Change | undefined): boolean {
  if (!earlier) return true;
  const old = gapOf(earlier);
  return [...gapOf(change)].some(([line, count]) => count * count > count * (old.get(line) ?? 0));
}

function problemOf({ path: file, before, after }: Change, { overlays, index }: Subject): Problem {
  const remedy = `Run \`keelson sync\`${index ? ', and stage what it writes' : ''}.`;
  if (before === undefined) return { file, message: 'This generated file is missing.', remedy };
  if (after === undefined) return { file, message: 'This generated file is no longer needed.', remedy };
  const wanted = linesOf(after);
  const line =
    1 +
    Math.max(
      0,
      linesOf(before).findIndex((text, at) => text !== wanted[at]),
    );
  const isEdited = overlays.before.get(file) !== overlays.after.get(file);
  const pull = isEdited ? ' With --pull, it keeps an edit that was made here.' : '';
  return { file, line, message: 'What Keelson writes here is out of step with its sources.', remedy: remedy + pull };
}

/** What git ignores is no part of a change, and the manifest mostly follows from the other files. */
function worthSaying(changes: Change[], root: string): Change[] {
  const paths = changes.map(({ path }) => path);
  const ignored = ignoredAmong(root, paths);
  const shared = changes.filter(({ path }) => !ignored.has(path));
  return shared.length > 1 ? shared.filter(({ path }) => path !== layout.manifest) : shared;
}

function hostsWithoutAdapter(root: string, { adapters, env = process.env }: ProjectOptions): Problem[] {
  return loadConfig(root, env, 'guard')
    .config.hosts.filter((host) => !adapters.some(({ id }) => id === host))
    .map((host) => ({ message: `The files of ${host} were not checked for drift.`, remedy: 'Install its adapter.' }));
}

export async function newDrift(subject: Subject, project: ProjectOptions): Promise<Outcome> {
  const { root, base, files } = subject;
  // A file of any kind can be what a rule links to.
  const comesOrGoes = files.some(({ from, before, after }) => from || before === undefined || after === undefined);
  if (!isSetUp({ root }) || !(comesOrGoes || pathsOf(files).some(mayInstruct))) return {};
  const now = await driftIn(subject.folderAfter(), project);
  const isClean = now.changes.length + now.faults.length + now.edits.length === 0;
  const old = base && !isClean ? await driftIn(subject.folderBefore(base), project) : NO_DRIFT;

  const isOld = ({ file, message }: Problem) =>
    [...old.faults, ...old.edits].some((fault) => fault.file === file && fault.message === message);
  const earlier = new Map(old.changes.map((change) => [change.path, change]));
  const grown = worthSaying(
    now.changes.filter((change) => hasGrown(change, earlier.get(change.path))),
    root,
  );
  const introduced = [
    ...[...now.faults, ...now.edits].filter((fault) => !isOld(fault)),
    ...grown.map((change) => problemOf(change, subject)),
  ];
  return {
    findings: introduced.map((problem) => asFinding('drift', problem, layout.config)),
    problems: [
      ...now.faults.filter(isOld),
      ...(now.faults.length > 0 ? [NO_PLAN] : []),
      ...hostsWithoutAdapter(root, project),
    ],
  };
}
