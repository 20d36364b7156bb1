import { type Infer, layout, loadConfig, type OperationContext, schema } from '@keelson/core';
import { define, lines, problemSection, problems, section } from '../define.ts';
import { shown } from './assets.ts';
import { changeLines, changesSchema, summarise } from './changes.ts';
import { projectOf } from './project.ts';

const { text, filled, flag, list, object } = schema;

const pinFields = { name: text(), source: text(), commit: text(), hash: text('Of its files.') };
const ref = text('What `preset update` follows.');
export const pin = object(pinFields, { ref });

const brought = {
  ...pinFields,
  contents: object({
    rules: list(object({ name: text(), required: flag(), checks: list(text()) })),
    skills: list(text()),
    subagents: list(text()),
    workflows: list(text()),
    policy: list(text()),
    scripts: list(text(), 'The files that have the run bit.'),
  }),
  diff: text('From the copy that the project had, with hidden characters spelled out.'),
  notes: problems,
};
const optional = { ref, previous: text('The commit that the project had.') };
const offer = object(brought, optional);
const outcome = { applied: flag(), changes: changesSchema, warnings: problems };
const fetched = object(
  { ...brought, ...outcome, untrusted: list(text(), 'Settings that are ignored until `trust`.') },
  optional,
);

const choices = {
  force: flag('Drop the edits that were made to its copy.'),
  dryRun: flag('Show it, and write nothing.'),
};
const short = (commit: string) => commit.slice(0, 12);

export function describePin({ name, source, ref: followed, commit }: Infer<typeof pin>): string {
  return shown(`${name}, from ${source}${followed ? `#${followed}` : ''} at ${short(commit)}`);
}

function contentLines({
  rules,
  skills,
  subagents,
  workflows,
  policy,
  scripts,
}: Infer<typeof offer>['contents']): string[] {
  const named = (names: string[]) => (names.length > 0 ? [names.join(', ')] : []);
  return [
    ...section(
      'Rules',
      rules.map(({ name, required, checks }) =>
        [`${name}${required ? ' (required)' : ''}`, ...checks.map((check) => `  ${check}`)].join('\n'),
      ),
    ),
    ...section('Skills', named(skills)),
    ...section('Subagents', named(subagents)),
    ...section('Workflows', named(workflows)),
    ...section('Policy', policy),
    ...section('Scripts, which an agent may run', scripts),
  ];
}

function describeOffer(planned: Infer<typeof offer>): string {
  const { previous, commit, contents, diff, notes } = planned;
  return lines(
    `Preset ${describePin(planned)}${previous && previous !== commit ? `, was ${short(previous)}` : ''}`,
    previous ? diff !== '' && ['', diff.trimEnd()] : contentLines(contents),
    problemSection('Look at these', notes),
  );
}

function outcomeLines({
  applied,
  changes,
  warnings,
}: {
  applied: boolean;
  changes: Infer<typeof changesSchema>;
  warnings: Infer<typeof problems>;
}): string[] {
  const written = applied
    ? 'Nothing was committed. Review these files, then commit them.'
    : 'Nothing has been written.';
  return [
    ...section(applied ? 'Written' : 'Plan', changeLines(changes)),
    ...problemSection('Warnings', warnings),
    '',
    changes.length > 0 ? written : 'It is up to date.',
  ];
}

const renderFetched = (result: Infer<typeof fetched>) =>
  lines(
    describeOffer(result),
    outcomeLines(result),
    result.untrusted.length > 0 && `Ignored until \`keelson trust\`: ${shown(result.untrusted.join(', '))}.`,
  );

async function fetchFor(
  context: OperationContext,
  input: { address?: string; name?: string; force?: boolean; dryRun?: boolean },
): Promise<Infer<typeof fetched>> {
  const result = await (await import('@keelson/install')).fetchPreset({
    ...projectOf(context),
    ...input,
    cwd: context.cwd,
    confirm: (planned) => context.confirm('Take this preset?', describeOffer(planned)),
  });
  const untrusted = loadConfig(context.root, context.env).sensitive.filter(({ trusted }) => !trusted);
  return { ...result, changes: summarise(result.changes), untrusted: untrusted.map(({ name }) => name) };
}

const presetAdd = define({
  name: 'preset add',
  description: `Copy another repository's rules, skills, subagents, workflows and guard policy into ${layout.presets}, pinned.`,
  examples: ['preset add https://git.example.com/acme/policy.git#v2', 'preset add ../skills --name team --dry-run'],
  audience: 'person',
  positionals: ['url'],
  input: object(
    { url: filled('A git URL or a path, with an optional #branch, #tag or #commit.') },
    { name: filled("The default is the repository's."), ...choices },
  ),
  output: fetched,
  run: ({ url, ...input }, context) => fetchFor(context, { ...input, address: url }),
  render: renderFetched,
});

const name = filled('The preset. It may be left out if the project has only one.');

const presetUpdate = define({
  name: 'preset update',
  description: 'Fetch a preset again, show the diff, and pin the new commit.',
  examples: ['preset update --dry-run', 'preset update policy'],
  audience: 'person',
  positionals: ['name'],
  input: object({}, { name, ...choices }),
  output: fetched,
  run: (input, context) => fetchFor(context, input),
  render: renderFetched,
});

const presetRemove = define({
  name: 'preset remove',
  description: "Delete a preset's copy, and all that the hosts have from it.",
  examples: ['preset remove policy'],
  audience: 'person',
  positionals: ['name'],
  input: object({}, { name, ...choices }),
  output: object({ name: text(), ...outcome }),
  async run(input, context) {
    const result = await (await import('@keelson/install')).removePreset({
      ...projectOf(context),
      ...input,
      confirm: (planned) =>
        context.confirm(`Remove the preset ${planned.name}?`, lines(changeLines(summarise(planned.changes)))),
    });
    return { ...result, changes: summarise(result.changes) };
  },
  render: (result) => lines(`Preset ${result.name}`, outcomeLines(result)),
});

export const presetOperations = [presetAdd, presetUpdate, presetRemove];
