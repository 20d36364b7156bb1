import { schema } from '@keelson/core';
import { columns, define, lines, problemSection, problems, section } from '../define.ts';
import { changeLines, changesSchema, summarise } from './changes.ts';
import { projectOf } from './project.ts';

const { text, filled, flag, list, object } = schema;

const NO_PACKAGE =
  "Set the variable KEELSON_PACKAGE to the address of Keelson's tarball in each agent's environment, or run this again with --package.";

export const cloudSetup = define({
  name: 'cloud setup',
  description: "Write what the hosts' cloud agents need to install this project's version of Keelson.",
  examples: ['cloud setup --package "https://files.example.com/keelson-{version}.tgz"', 'cloud setup --dry-run'],
  audience: 'person',
  input: object(
    {},
    {
      package: filled(
        "A tarball or a git URL, in which {version} stands for Keelson's. The default is the agents' variable KEELSON_PACKAGE.",
      ),
      dryRun: flag('Show what would change.'),
    },
  ),
  output: object(
    {
      applied: flag(),
      hosts: list(text(), 'Those that have a cloud agent.'),
      changes: changesSchema,
      steps: list(object({ host: text(), step: text() }), "What is left to do in each vendor's own settings."),
      warnings: problems,
    },
    { package: text() },
  ),
  async run(input, context) {
    const result = await (await import('@keelson/install')).setUpCloud({ ...projectOf(context), ...input });
    const { applied, hosts, changes, cloudSteps, warnings } = result;
    return { applied, hosts, package: result.package, changes: summarise(changes), steps: cloudSteps, warnings };
  },
  render: ({ applied, hosts, package: address, changes, steps, warnings }) =>
    lines(
      `Cloud agents: ${hosts.join(', ')}. This follows the vendors' documentation, and has not been run there.`,
      section(applied ? 'Written' : 'Plan', changeLines(changes)),
      section(
        'Still to do',
        columns([...(address ? [] : [['all', NO_PACKAGE]]), ...steps.map(({ host, step }) => [host, step])]),
      ),
      problemSection('Warnings', warnings),
    ),
});
