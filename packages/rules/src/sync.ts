// Plans `init` and `sync`. A plan is data: the same one serves a dry run, the drift check and the real thing.
import { type Change, collecting, KeelsonError, layout, type Problem, type Rule } from '@keelson/core';
import type { Adoption } from './adopt/adopt.ts';
import { findBlock } from './block.ts';
import { compile, type GeneratedFile, type Route } from './compile.ts';
import { type Draft, openDraft, projectFiles } from './draft.ts';
import { type HostLoad, loadOf } from './explain.ts';
import { type HostChoice, hostsOf } from './hosts.ts';
import { readManifest, readOriginals, writeStored } from './manifest.ts';
import { type Compiled, pullEdits } from './pull.ts';
import { rulesIn } from './source.ts';
import { restoreOriginals } from './uninstall.ts';
import { writeBlocks } from './write/blocks.ts';
import { writeConfig } from './write/config.ts';
import { writeFiles } from './write/files.ts';
import type { WriteJob } from './write/job.ts';
import { writeSettings } from './write/settings.ts';

export interface SyncOptions extends HostChoice {
  root: string;
  /** The ids that a rule's `hosts` may name. */
  knownHosts?: readonly string[];
  /** Move hand-written instruction files into the rules first. */
  adopt?: boolean;
  /** What to do about hand edits to generated text. By default they are conflicts. */
  edits?: 'pull' | 'drop';
  /** Top-level keys to set in the project's config. */
  config?: Record<string, unknown>;
  /** Files to write in the same step, such as a new rule. */
  writes?: Record<string, string | undefined>;
  /** Text for the root files to carry beside the rules. Undefined keeps what they have, and empty takes it out. */
  digest?: string;
  /** More files to generate, such as the hook runtime, which needs to know the rules that it delivers. */
  moreFiles?(routes: readonly Route[]): GeneratedFile[];
}

export interface SyncPlan extends Adoption {
  changes: Change[];
  rules: Rule[];
  /** Faults in the input. While there are any, or any conflicts, the changes must not be applied. */
  problems: Problem[];
  conflicts: Problem[];
  warnings: Problem[];
}

export async function planSync(options: SyncOptions): Promise<SyncPlan> {
  const draft = openDraft(options.root);
  const manifest = readManifest(draft);
  const originals = readOriginals(draft);
  let replaceable = new Set<string>();
  const job: WriteJob = {
    draft,
    manifest,
    absent: options.hosts.filter((id) => !options.adapters.some((adapter) => adapter.id === id)),
    mayReplace: (file) => options.edits === 'drop' || replaceable.has(file),
    conflicts: [],
    problems: [],
    warnings: [],
  };
  const { conflicts, problems, warnings } = job;

  let adoption: Adoption = { adopted: [], contradictions: [] };
  for (const [file, text] of Object.entries(options.writes ?? {})) draft.write(file, text);
  if (options.config) writeConfig(draft, options.config);
  if (options.config || options.adopt) {
    const hosts = hostsOf(draft, manifest, options);
    const files = projectFiles(draft.root);
    for (const host of hosts) warnings.push(...(collecting(problems, () => loadOf(draft, host, files).warnings) ?? []));
    // Markdown parsing is only needed here, and is slow to load.
    if (options.adopt) adoption = (await import('./adopt/adopt.ts')).adopt({ ...job, hosts, originals, files });
  }

  function build(): Compiled | undefined {
    const rules = rulesIn(draft, job, options.knownHosts);
    return collecting(problems, () => {
      const hosts = hostsOf(draft, manifest, options);
      return { rules, hosts, outputs: compile(draft, rules, hosts, originals, warnings) };
    });
  }
  let compiled = build();
  if (compiled && options.edits === 'pull' && problems.length === 0) {
    replaceable = pullEdits(draft, manifest, compiled, conflicts);
    compiled = build();
  }

  if (compiled && conflicts.length === 0) {
    const { hosts, outputs } = compiled;
    const blocksBefore = Object.keys(manifest.blocks);
    const digest = options.digest ?? collecting(problems, () => digestIn(draft, blocksBefore));
    if (digest)
      for (const sections of new Set(outputs.blocks.map((block) => block.sections)))
        sections.push({ id: 'digest', text: digest });
    writeFiles(job, [...outputs.files, ...(options.moreFiles?.(outputs.routes) ?? [])]);
    writeBlocks(job, outputs.blocks);
    writeSettings(job, outputs.settings);
    // A host that leaves the project gets its own root file back.
    restoreOriginals(
      job,
      originals,
      blocksBefore.filter((file) => !manifest.blocks[file]),
    );
    writeStored(draft, layout.originals, originals);
    writeStored(draft, layout.manifest, manifest);
    if (problems.length === 0) for (const host of hosts) warnings.push(...loadOf(draft, host).warnings);
  }
  return {
    ...adoption,
    changes: inSafeOrder(draft.changes()),
    rules: compiled?.rules ?? [],
    problems: distinct(problems),
    conflicts,
    warnings: distinct(warnings),
  };
}

function digestIn(draft: Draft, files: string[]): string | undefined {
  return files
    .flatMap((file) => findBlock(draft.read(file) ?? '', file)?.sections ?? [])
    .find(({ id }) => id === 'digest')?.text;
}

// If the process is killed part way, the originals and the rules are on disk before anything they replace is gone.
function inSafeOrder(changes: Change[]): Change[] {
  const rank = ({ path }: Change) => (path === layout.manifest ? 2 : path.startsWith(`${layout.state}/`) ? 0 : 1);
  return changes.sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
}

function distinct(problems: Problem[]): Problem[] {
  return [
    ...new Map(problems.map((problem) => [`${problem.file}:${problem.line}:${problem.message}`, problem])).values(),
  ];
}

export interface HostReport extends HostLoad {
  id: string;
  name: string;
  rules: { name: string; when: Rule['when']; via: Route['via']; file?: string }[];
}

/** What each host loads from the files as they are now, and the route of each rule. */
export function explainRules(options: HostChoice & { root: string }): HostReport[] {
  const draft = openDraft(options.root);
  const problems: Problem[] = [];
  const rules = rulesIn(draft, { problems, warnings: [] });
  if (problems.length > 0) throw new KeelsonError(problems);
  const hosts = hostsOf(draft, readManifest(draft), options);
  const { routes } = compile(draft, rules, hosts, readOriginals(draft), []);
  const files = projectFiles(draft.root);
  return hosts.map((host) => ({
    id: host.id,
    name: host.adapter.name,
    ...loadOf(draft, host, files),
    rules: routes
      .filter((route) => route.host === host.id)
      .map(({ rule, via, file }) => ({ name: rule.name, when: rule.when, via, file })),
  }));
}
