import { resolve } from 'node:path';
import { activations, clip, count, KeelsonError, presetOf, schema } from '@keelson/core';
import { columns, define, lines, nothing, problemSection, problems, section } from '../define.ts';
import { changeLines, changesSchema, summarise } from './changes.ts';
import { check } from './checks.ts';
import { describeWays, source } from './deliveries.ts';
import { projectOf } from './project.ts';

const { text, filled, flag, integer, choice, list, object } = schema;

export const rulesList = define({
  name: 'rules list',
  description: "List the rules and the team's own instruction files, and when each applies.",
  examples: ['rules list'],
  readOnly: true,
  toolset: 'rules',
  input: nothing,
  output: object({
    rules: list(
      object(
        { name: text(), file: text(), when: choice(activations), paths: list(text()) },
        { description: text(), hosts: list(text()), required: flag() },
      ),
    ),
    sources: list(
      object({ file: text(), when: choice(activations), paths: list(text()) }),
      'Instruction files that stay where the team keeps them.',
    ),
  }),
  async run(_, context) {
    const [{ readRules }, { explain }] = await Promise.all([import('@keelson/rules'), import('@keelson/install')]);
    const rules = readRules(context.root).map(({ body: _body, native: _native, ...rule }) => rule);
    // The rules can be listed whatever is wrong with the config.
    const [host] = await explain(projectOf(context)).catch((error) =>
      error instanceof KeelsonError ? [] : Promise.reject(error),
    );
    return { rules, sources: host?.sources.map(({ file, when, paths }) => ({ file, when, paths })) ?? [] };
  },
  render: ({ rules, sources }) =>
    lines(
      columns(
        [...rules, ...sources.map((each) => ({ ...each, description: '' }))].map((rule) => [
          rule.file,
          rule.when === 'paths' ? rule.paths.join(', ') : rule.when,
          rule.description ?? '',
        ]),
      ),
    ) || 'There are no rules yet. Write one in .keelson/rules, and run `keelson sync`.',
});

const ROUTES = {
  hook: 'by the hook, when they apply',
  pointer: 'named in the root file, to be read when needed',
  omitted: 'not delivered: this host has no form for them',
};

function placesOf(files: readonly string[]): string {
  return new Set(files).size === 1 ? `${files[0]}, which is loaded twice` : files.join(' and ');
}

async function originsOf(root: string) {
  const { readPresetRules, readRules } = await import('@keelson/rules');
  const given = readPresetRules(root);
  const own = given.length > 0 ? readRules(root).filter(({ file }) => !presetOf(file)) : [];
  return [...given, ...own.map(({ name, file }) => ({ name, file, state: 'in force' as const }))];
}

export const rulesExplain = define({
  name: 'rules explain',
  description: 'Show what each host loads and lacks, its size against the limit, and anything that arrives twice.',
  examples: ['rules explain', 'rules explain --host codex'],
  readOnly: true,
  toolset: 'rules',
  input: object({}, { host: filled('Only this host.') }),
  output: object({
    hosts: list(
      object(
        {
          id: text(),
          name: text(),
          bytes: integer('Always-on text.'),
          files: list(object({ file: text(), when: choice(activations), bytes: integer() })),
          rules: list(
            object(
              { name: text(), when: choice(activations), via: choice(['root', 'file', 'hook', 'pointer', 'omitted']) },
              { file: text() },
            ),
          ),
          sources: list(source),
          duplicates: list(object({ files: list(text()), lines: integer(), example: text() })),
          warnings: problems,
        },
        { limit: integer() },
      ),
    ),
    origins: list(
      object(
        { name: text(), file: text(), state: choice(['in force', 'overridden', 'off']) },
        { preset: text("Absent for one of the project's own."), required: flag() },
      ),
      'Where each rule comes from, in a project that has presets.',
    ),
    checks: list(check, 'They hold in every host.'),
    problems,
  }),
  async run({ host }, context) {
    const all = await (await import('@keelson/install')).explain(projectOf(context));
    const chosen = all.filter(({ id }) => !host || id === host.toLowerCase());
    if (host && chosen.length === 0)
      throw new KeelsonError({
        message: `This project has no host "${host}".`,
        remedy: `Choose from ${all.map(({ id }) => id).join(', ')}.`,
      });
    const { checks, problems } = await (await import('@keelson/rule-checks')).listChecks(context.root);
    const origins = await originsOf(context.root);
    return { hosts: chosen, origins, checks: checks.map(({ quote: _, ...entry }) => entry), problems };
  },
  render: ({ hosts, origins, checks, problems }) =>
    lines(
      hosts
        .map(({ name, bytes, limit, files, rules, sources, duplicates, warnings }) =>
          lines(
            `${name}: ${count(bytes, 'byte')} always on, ${limit ? `of ${count(limit, 'byte')} allowed` : 'with no known limit'}`,
            columns(files.map((file) => [`  ${file.file}`, file.when, count(file.bytes, 'byte')])),
            Object.entries(ROUTES).flatMap(([route, label]) => {
              const names = rules.filter(({ via }) => via === route).map((rule) => rule.name);
              return names.length > 0 ? [`  Rules ${label}: ${names.join(', ')}`] : [];
            }),
            describeWays(sources, Number.POSITIVE_INFINITY).map((way) => `  Gains ${way}`),
            section(
              '  Does not get (`keelson rules share <file>` changes that)',
              sources.flatMap(({ file, reason }) => (reason ? `  ${file}: ${reason}` : [])),
            ),
            section(
              '  Arrives twice',
              duplicates.map(
                (twice) => `  ${count(twice.lines, 'line')} in ${placesOf(twice.files)}, such as "${twice.example}"`,
              ),
            ),
            problemSection('  Warnings', warnings),
          ),
        )
        .join('\n\n'),
      section(
        'Where each rule comes from',
        columns(
          origins.map(({ name, file, state, preset, required }) => [
            name,
            preset ? `preset ${preset}` : 'this project',
            required ? 'required' : state,
            file,
          ]),
        ),
      ),
      section(
        'Checks, in every host',
        columns(
          checks.map(({ file, line, kind, pattern, paths }) => [
            `${file}:${line}`,
            `${kind}: ${clip(pattern, 60)}`,
            kind === 'command' ? '' : paths.join(', '),
          ]),
        ),
      ),
      problemSection('Faulty checks', problems),
    ),
});

export const rulesShare = define({
  name: 'rules share',
  description: 'Give every host an instruction file that was written for one. The file stays where it is.',
  examples: ['rules share CLAUDE.md'],
  audience: 'person',
  positionals: ['file'],
  input: object({ file: filled('The instruction file.') }, { dryRun: flag('Show what would change.') }),
  output: object({
    applied: flag(),
    file: text(),
    gained: list(text(), 'The hosts that did not get it before.'),
    changes: changesSchema,
    warnings: problems,
  }),
  async run({ file: given, dryRun }, context) {
    const { share } = await import('@keelson/install');
    const options = { ...projectOf(context), file: resolve(context.cwd, given), dryRun };
    const { applied, file, gained, changes, warnings } = await share(options);
    return { applied, file, gained, changes: summarise(changes), warnings };
  },
  render: ({ applied, file, gained, changes, warnings }) =>
    lines(
      gained.length > 0
        ? `${file} ${applied ? 'now goes' : 'would go'} to ${gained.join(', ')} too.`
        : `Every host gets ${file} already. Sharing it covers the hosts that are added later.`,
      section(applied ? 'Written' : 'Plan', changeLines(changes)),
      problemSection('Warnings', warnings),
    ),
});
