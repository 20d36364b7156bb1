import { describeProblem, KeelsonError, layout, type OperationContext, schema } from '@keelson/core';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { memoryOf } from '../memory/open.ts';
import { assetsSchema, notCarried } from './assets.ts';
import { changeLines, changesSchema, summarise } from './changes.ts';
import { countRules } from './deliveries.ts';
import { projectOf } from './project.ts';

const { flag, integer, choice, object } = schema;

function modeOf(check?: boolean, dryRun?: boolean): 'check' | 'dry-run' | 'apply' {
  if (check) return 'check';
  return dryRun ? 'dry-run' : 'apply';
}

function editsOf(pull?: boolean, force?: boolean): 'pull' | 'drop' | undefined {
  if (pull) return 'pull';
  return force ? 'drop' : undefined;
}

async function digestOf(context: OperationContext, wanted: boolean): Promise<string> {
  return wanted ? (await import('@keelson/boot')).staticDigest(await memoryOf(context)) : '';
}

function syncOutcome(applied: boolean, differences: number, counted: string): string {
  if (differences === 0) return `Up to date: ${counted}.`;
  return applied ? `Compiled ${counted}.` : 'Out of date. Run `keelson sync`.';
}

function uninstallOutcome(applied: boolean, changes: number): string {
  if (changes === 0) return 'There is nothing to remove.';
  return applied ? `Uninstalled. Rules, memory and config stay in ${layout.state}.` : 'Nothing has been written.';
}

export const sync = define({
  name: 'sync',
  description: "Compile the rules and assets into each host's files.",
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
    sources: integer('Instruction files that stay where the team keeps them.'),
    changes: changesSchema,
    assets: assetsSchema,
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
    const mode = modeOf(check, dryRun);
    const { rules, deliveries, changes, drift, assets, conflicts, warnings } = await (
      await import('@keelson/install')
    ).sync({
      ...projectOf(context),
      dryRun: mode !== 'apply',
      edits: editsOf(pull, force),
      digest: withDigest === undefined ? undefined : () => digestOf(context, withDigest),
      confirmPull: (edits) =>
        context.confirm('Pull these edits into the rules?', edits.map(describeProblem).join('\n'), 'no default'),
    });
    return {
      mode,
      rules: rules.length,
      sources: new Set(deliveries.map(({ file }) => file)).size,
      changes: summarise(check ? drift : changes),
      // What waits for trust differs from one user to the next, and a check does not.
      assets: check ? [] : assets,
      conflicts,
      warnings,
    };
  },
  failed: ({ mode, changes, conflicts }) => conflicts.length > 0 || (mode === 'check' && changes.length > 0),
  render: ({ mode, rules, sources, changes, assets, conflicts, warnings }) =>
    lines(
      syncOutcome(mode === 'apply', changes.length + conflicts.length, countRules(rules, sources)),
      section(mode === 'apply' ? 'Written' : 'To do', changeLines(changes)),
      problemSection('Hand edits', conflicts),
      notCarried(assets),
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
    const { applied, changes, warnings } = await (await import('@keelson/install')).uninstall({
      ...projectOf(context),
      keepOutput,
      dryRun,
      confirm: (planned) => context.confirm('Uninstall?', changeLines(summarise(planned.changes)).join('\n')),
    });
    return { applied, changes: summarise(changes), warnings };
  },
  render: ({ applied, changes, warnings }) =>
    lines(
      uninstallOutcome(applied, changes.length),
      section(applied ? 'Written' : 'Plan', changeLines(changes)),
      problemSection('Warnings', warnings),
    ),
});
