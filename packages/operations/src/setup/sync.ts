import {
  applyChanges,
  count,
  describeProblem,
  KeelsonError,
  layout,
  loadConfig,
  requireConfig,
  schema,
} from '@keelson/core';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { memoryOf } from '../memory/shared.ts';
import {
  absentHosts,
  applyPlan,
  changeLines,
  changesSchema,
  leftAlone,
  plan,
  requireHosts,
  requireSound,
  summarise,
} from './plan.ts';

const { flag, integer, choice, object } = schema;

export const sync = define({
  name: 'sync',
  description: "Compile the rules into each host's files.",
  examples: ['sync', 'sync --check', 'sync --pull'],
  input: object(
    {},
    {
      check: flag('Write nothing, and exit 1 if anything is out of date.'),
      dryRun: flag('Show what would change.'),
      pull: flag('Move hand edits of generated text into the rules.'),
      force: flag('Drop hand edits of generated text.'),
      withDigest: flag(
        'Put a digest of memory in the root files, for hosts without hooks. --no-with-digest takes it out.',
      ),
    },
  ),
  output: object({
    mode: choice(['check', 'dry-run', 'apply']),
    rules: integer(),
    changes: changesSchema,
    conflicts: problems,
    warnings: problems,
  }),
  async run({ check, dryRun, pull, force, withDigest }, context) {
    if ((pull && force) || (check && dryRun)) {
      throw new KeelsonError({
        message: `${check && dryRun ? '--check and --dry-run' : '--pull and --force'} cannot go together.`,
        remedy: 'Choose one.',
      });
    }
    const config = requireConfig(context.root, context.env);
    requireHosts(context, config);
    const digest = withDigest
      ? await (await import('@keelson/boot')).staticDigest(memoryOf(context))
      : withDigest === false
        ? ''
        : undefined;
    let planned = await plan(context, config, { digest, edits: pull ? 'pull' : force ? 'drop' : undefined });
    const mode: 'check' | 'dry-run' | 'apply' = check ? 'check' : dryRun ? 'dry-run' : 'apply';

    const canPull = mode === 'apply' && !pull && planned.conflicts.some(({ remedy }) => remedy?.includes('--pull'));
    if (
      canPull &&
      (await context.confirm(
        'Pull these edits into the rules?',
        planned.conflicts.map(describeProblem).join('\n'),
        'no default',
      ))
    ) {
      planned = await plan(context, config, { digest, edits: 'pull' });
    }
    requireSound({ problems: planned.problems, conflicts: [] });
    const changes = mode === 'apply' ? applyPlan(context, planned) : summarise(planned.changes);
    const others = leftAlone(context, config.hosts).filter(({ remedy }) => remedy?.includes('not installed'));
    return {
      mode,
      rules: planned.rules.length,
      changes,
      conflicts: planned.conflicts,
      warnings: [...planned.warnings, ...others],
    };
  },
  failed: ({ mode, changes, conflicts }) => conflicts.length > 0 || (mode === 'check' && changes.length > 0),
  render: ({ mode, rules, changes, conflicts, warnings }) =>
    lines(
      changes.length + conflicts.length === 0
        ? `Up to date: ${count(rules, 'rule')}.`
        : mode === 'apply'
          ? `Compiled ${count(rules, 'rule')}.`
          : 'Out of date. Run `keelson sync`.',
      section(mode === 'apply' ? 'Written' : 'To do', changeLines(changes)),
      problemSection('Hand edits', conflicts),
      problemSection('Warnings', warnings),
    ),
});

export const uninstall = define({
  name: 'uninstall',
  description: 'Remove what Keelson generated, and give back the files that it adopted. Rules and memory stay.',
  examples: ['uninstall', 'uninstall --keep-output'],
  audience: 'person',
  input: object(
    {},
    {
      keepOutput: flag('Leave the compiled rules as plain files of your own.'),
      dryRun: flag('Show what would change.'),
    },
  ),
  output: object({ applied: flag(), changes: changesSchema, warnings: problems }),
  async run({ keepOutput, dryRun }, context) {
    const { planUninstall } = await import('@keelson/rules');
    const { root, env } = context;
    const { hosts } = loadConfig(root, env).config;
    const known = new Set(context.installation.knownHosts.map(({ id }) => id));
    const absent = absentHosts(context, hosts).filter((id) => known.has(id));
    const planned = planUninstall({ root, keepOutput, absent });
    requireSound({ problems: planned.problems, conflicts: [] });
    const changes = summarise(planned.changes);
    const applied =
      !dryRun &&
      (changes.length === 0 || (await context.confirm('Uninstall?', changeLines(changes).join('\n'))) !== false);
    if (applied) applyChanges(root, planned.changes);
    const staying = absent.map((id) => ({
      message: `The files of ${id} were left alone.`,
      remedy: 'Its adapter is not installed.',
    }));
    return { applied, changes, warnings: [...planned.warnings, ...staying] };
  },
  render: ({ applied, changes, warnings }) =>
    lines(
      changes.length === 0
        ? 'There is nothing to remove.'
        : applied
          ? `Uninstalled. Rules, memory and config stay in ${layout.state}.`
          : 'Nothing has been written.',
      section(applied ? 'Written' : 'Plan', changeLines(changes)),
      problemSection('Warnings', warnings),
    ),
});
