// One attempt at a plan: compile the project as it then is, and lay every write over the draft.
import { type Change, collecting, layout, type Problem } from '@keelson/core';
import { findBlock } from './block.ts';
import type { RuleCheck } from './checks/find.ts';
import { sharedChecks } from './checks/shared.ts';
import { compile } from './compile/compile.ts';
import { copyFolders } from './compile/copies.ts';
import type { GeneratedFile, Outputs, Route } from './compile/outputs.ts';
import { shieldFiles } from './compile/shields.ts';
import { isNewer, MANIFEST_VERSION, writeManifest, writeStored } from './manifest.ts';
import type { HostChoice } from './model/hosts.ts';
import { type Compiled, pullEdits } from './pull.ts';
import { rulesIn } from './source.ts';
import { type Project, surveyOf } from './survey.ts';
import { type TeamFiles, teamFilesOf } from './team-files.ts';
import { restoreOriginals } from './uninstall.ts';
import { removeBlock, writeBlocks } from './write/blocks.ts';
import { writeConfig } from './write/config.ts';
import { writeFiles } from './write/files.ts';
import { absentOwners, type WriteJob } from './write/job.ts';
import { pastOf, writePast } from './write/past.ts';
import { writeSettings } from './write/settings.ts';

export interface SyncOptions extends HostChoice {
  root: string;
  /** The ids that a rule's `hosts` may name. */
  knownHosts?: readonly string[];
  /** Move hand-written instruction files into the rules first, where that does no harm. */
  adopt?: boolean;
  /** What to do about hand edits to generated text. By default they are conflicts. */
  edits?: 'pull' | 'drop';
  /** Top-level keys to set in the project's config. */
  config?: Record<string, unknown>;
  /** Files to write in the same step, such as a new rule. */
  writes?: Record<string, string | undefined>;
  /** Text for the root files to carry beside the rules. Undefined keeps what they have, and empty takes it out. */
  digest?: string;
  /** The version of Keelson. The project records it, and is never changed by an older one. */
  version?: string;
  /** More files to generate, such as the hook runtime, which needs to know what it delivers and enforces. */
  moreFiles?(routes: readonly Route[], checks: readonly RuleCheck[]): GeneratedFile[];
  /** More files and settings, which are derived from the team's own files. */
  moreOutputs?(team: TeamFiles): Pick<Outputs, 'files' | 'settings'>;
}

export interface Plan extends Pick<WriteJob, 'problems' | 'conflicts' | 'warnings'> {
  project: Project;
  compiled: Compiled | undefined;
  checks: RuleCheck[];
  /** The outputs that git ignores. */
  ignored: string[];
}

export const isInit = ({ config, adopt }: SyncOptions): boolean => config?.hosts !== undefined || adopt === true;

export function planOnce(project: Project, options: SyncOptions, prepare?: (project: Project) => void): Plan {
  const { draft, manifest } = project;
  let replaceable = new Set<string>();
  const job: WriteJob = {
    draft,
    manifest,
    past: pastOf(draft),
    absent: options.hosts.filter((id) => !options.adapters.some((adapter) => adapter.id === id)),
    mayReplace: (file) => options.edits === 'drop' || replaceable.has(file),
    conflicts: [],
    problems: [],
    warnings: [],
  };
  const { conflicts, problems, warnings } = job;
  const digest = options.digest ?? collecting(problems, () => digestIn(project));

  for (const [file, text] of Object.entries(options.writes ?? {})) draft.write(file, text);
  if (options.config) writeConfig(draft, options.config);
  collecting(problems, () => giveBackRootFiles(job, project));
  prepare?.(project);

  function build(): Compiled | undefined {
    const rules = rulesIn(draft, job, options.knownHosts);
    return collecting(problems, () => {
      const survey = surveyOf(project);
      return { rules, survey, outputs: compile(survey, rules, warnings) };
    });
  }
  let compiled = build();
  if (compiled && options.edits === 'pull' && problems.length === 0) {
    replaceable = pullEdits(job, compiled);
    compiled = build();
  }
  const checks = compiled ? sharedChecks(compiled.survey, job) : [];
  const ignored = compiled && conflicts.length === 0 ? writeOutputs(job, { ...compiled, checks }, options, digest) : [];
  return { project, compiled, checks, ignored, problems, conflicts, warnings };
}

function digestIn({ draft, manifest }: Project): string | undefined {
  return Object.keys(manifest.blocks)
    .flatMap((file) => findBlock(draft.read(file) ?? '', file)?.sections ?? [])
    .find(({ id }) => id === 'digest')?.text;
}

/** A host that leaves the project gets its own root file back. */
function giveBackRootFiles(job: WriteJob, project: Project): void {
  const { manifest, originals, choice } = project;
  const orphans = Object.entries(manifest.blocks)
    .filter(
      ([file, { hosts }]) =>
        file in originals.files && hosts.length > 0 && !hosts.some((id) => choice.hosts.includes(id)),
    )
    .map(([file]) => file);
  if (orphans.length === 0) return;
  const { view, hosts } = surveyOf(project);
  const needed = hosts.flatMap(({ isChosen, instructions }) => [
    ...(isChosen ? [instructions.root] : []),
    ...instructions.adopts.filter(({ shared }) => shared).map(({ glob }) => glob),
  ]);
  const files = orphans.filter((file) => !needed.map(view.real).includes(file));
  for (const file of files) removeBlock(job, file);
  restoreOriginals(
    job,
    originals,
    files.filter((file) => !manifest.blocks[file]),
  );
}

/** Returns the outputs that git ignores. */
function writeOutputs(
  job: WriteJob,
  { survey, outputs, checks }: Compiled & Pick<Plan, 'checks'>,
  options: SyncOptions,
  digest?: string,
): string[] {
  const { draft, manifest, past } = job;
  const folders = copyFolders(survey);
  const formerFolders = Object.entries(manifest.copies ?? {});
  const committedSettings = { ...manifest.settings };
  Object.assign(manifest.settings, past.written.settings);
  const more = options.moreOutputs?.(teamFilesOf(survey));
  const files = [
    ...outputs.files,
    ...(more?.files ?? []),
    ...shieldFiles(survey, isInit(options)),
    ...(options.moreFiles?.(outputs.routes, checks) ?? []),
  ];
  if (digest) for (const { sections } of outputs.blocks) sections.push({ id: 'digest', text: digest });

  manifest.copies = { ...manifest.copies, ...folders };
  writeFiles(job, files);
  writeBlocks(job, outputs.blocks);
  writeSettings(job, [...outputs.settings, ...(more?.settings ?? [])]);
  manifest.copies = {
    ...Object.fromEntries(formerFolders.filter(([, hosts]) => absentOwners(job, { hosts }).length > 0)),
    ...folders,
  };

  const paths = [
    layout.config,
    ...files.filter(({ text }) => text).map(({ file }) => file),
    ...Object.keys(manifest.settings),
  ];
  const ignored = [...survey.checkout.ignoredAmong([...new Set(paths.map(draft.real))])].sort();
  // A settings file that git ignores differs from one clone to the next, and so does what was done to it.
  past.written.settings = {};
  for (const [file, owned] of Object.entries(manifest.settings).filter(([path]) => ignored.includes(path))) {
    past.written.settings[file] = owned;
    manifest.settings[file] = committedSettings[file] ?? owned;
  }

  manifest.version = MANIFEST_VERSION;
  writeStored(draft, layout.originals, survey.originals);
  writeManifest(draft, manifest);
  // What looks like a hand edit may be the work of a newer Keelson.
  if (driftIn(draft.changes(), ignored).length > 0 || job.conflicts.length > 0) stamp(job, options.version);
  if (draft.changes().length > 0) writePast(draft, past);
  return ignored;
}

/** The changes that show a project to be out of date. What git ignores is rightly missing from a clone. */
export function driftIn(changes: readonly Change[], ignored: readonly string[]): Change[] {
  return changes.filter(
    ({ path, before }) => !path.startsWith(`${layout.local}/`) && (before !== undefined || !ignored.includes(path)),
  );
}

function stamp({ draft, manifest, problems }: WriteJob, version: string | undefined): void {
  if (version === undefined) return;
  if (isNewer(manifest.keelson, version)) problems.push(refusalToDowngrade(manifest.keelson, version));
  else writeManifest(draft, Object.assign(manifest, { keelson: version }));
}

function refusalToDowngrade(recorded: string | undefined, version: string): Problem {
  return {
    file: layout.manifest,
    message: `Keelson ${recorded} wrote this project. This one is older, ${version}, and would downgrade its files.`,
    remedy: `Install Keelson ${recorded} or a newer one.`,
  };
}
