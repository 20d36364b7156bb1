import { activations, count, KeelsonError, requireConfig, schema } from '@keelson/core';
import { columns, define, lines, nothing, problemSection, problems, section } from '../define.ts';

const { text, filled, integer, choice, list, object } = schema;

export const rulesList = define({
  name: 'rules list',
  description: 'List the rules, and when each applies.',
  examples: ['rules list'],
  readOnly: true,
  toolset: 'rules',
  input: nothing,
  output: object({
    rules: list(
      object(
        { name: text(), file: text(), when: choice(activations), paths: list(text()) },
        { description: text(), hosts: list(text()) },
      ),
    ),
  }),
  run: async (_, { root }) => ({
    rules: (await import('@keelson/rules')).readRules(root).map(({ body: _body, native: _native, ...rule }) => rule),
  }),
  render: ({ rules }) =>
    lines(
      columns(
        rules.map(({ file, when, paths, description }) => [
          file,
          when === 'paths' ? paths.join(', ') : when,
          description ?? '',
        ]),
      ),
    ) || 'There are no rules yet. Write one in .keelson/rules, and run `keelson sync`.',
});

const ROUTES = {
  hook: 'by the hook, when they apply',
  pointer: 'named in the root file, to be read when needed',
  omitted: 'not delivered: this host has no form for them',
};

export const rulesExplain = define({
  name: 'rules explain',
  description: 'Show what each host loads, its size against the limit, and anything that arrives twice.',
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
          duplicates: list(object({ files: list(text()), lines: integer(), example: text() })),
          warnings: problems,
        },
        { limit: integer() },
      ),
    ),
  }),
  async run({ host }, { root, env, installation: { adapters } }) {
    const { hosts, hostOptions } = requireConfig(root, env);
    const all = (await import('@keelson/rules')).explainRules({
      root,
      adapters,
      hostOptions,
      hosts: hosts.length > 0 ? hosts : adapters.map(({ id }) => id),
    });
    const chosen = all.filter(({ id }) => !host || id === host.toLowerCase());
    if (host && chosen.length === 0)
      throw new KeelsonError({
        message: `This project has no host "${host}".`,
        remedy: `Choose from ${all.map(({ id }) => id).join(', ')}.`,
      });
    return { hosts: chosen };
  },
  render: ({ hosts }) =>
    hosts
      .map(({ name, bytes, limit, files, rules, duplicates, warnings }) =>
        lines(
          `${name}: ${count(bytes, 'byte')} always on, ${limit ? `of ${count(limit, 'byte')} allowed` : 'with no known limit'}`,
          columns(files.map((file) => [`  ${file.file}`, file.when, count(file.bytes, 'byte')])),
          Object.entries(ROUTES).flatMap(([route, label]) => {
            const names = rules.filter(({ via }) => via === route).map((rule) => rule.name);
            return names.length > 0 ? [`  Rules ${label}: ${names.join(', ')}`] : [];
          }),
          section(
            '  Arrives twice',
            duplicates.map(
              (twice) => `  ${count(twice.lines, 'line')} in ${twice.files.join(' and ')}, such as "${twice.example}"`,
            ),
          ),
          problemSection('  Warnings', warnings),
        ),
      )
      .join('\n\n'),
});
