import { count, type Infer, layout, profiles, schema } from '@keelson/core';
import type { InstallResult } from '@keelson/install';
import { columns, define, lines, problemSection, problems, section } from '../define.ts';
import { changeLines, changesSchema, summarise } from './changes.ts';
import { makeOffers } from './offers.ts';
import { projectOf } from './project.ts';

const { text, filled, flag, integer, choice, list, object } = schema;

const output = object({
  applied: flag(),
  hosts: list(text()),
  adopted: list(
    object({ file: text(), repeats: integer('Statements dropped because another file has them.') }, { rule: text() }),
  ),
  contradictions: list(list(object({ file: text(), text: text() }))),
  changes: changesSchema,
  warnings: problems,
  offers: list(text()),
  nextSteps: list(object({ host: text(), step: text() })),
});

function outputOf(result: InstallResult, offers: string[]): Infer<typeof output> {
  const { applied, hosts, adopted, contradictions, changes, warnings, nextSteps } = result;
  return { applied, offers, hosts, adopted, contradictions, changes: summarise(changes), warnings, nextSteps };
}

function outcomeOf(applied: boolean, changed: boolean): string {
  if (!applied) return 'Nothing has been written.';
  if (!changed) return 'Keelson was set up already.';
  return `Keelson is set up. Commit these files. From now on, edit rules in ${layout.rules} and run \`keelson sync\`.`;
}

function render({
  applied,
  hosts,
  adopted,
  contradictions,
  changes,
  warnings,
  nextSteps,
  offers,
}: Infer<typeof output>): string {
  const adoptions = adopted.map(({ file, rule, repeats }) => [
    file,
    `→ ${rule ?? 'nothing new'}`,
    repeats > 0 ? `${count(repeats, 'repeat')} dropped` : '',
  ]);
  return lines(
    `Hosts: ${hosts.join(', ')}`,
    section('Adopted', columns(adoptions)),
    section(applied ? 'Written' : 'Plan', changeLines(changes)),
    section(
      `Likely contradictions. Both sides were kept: choose one in ${layout.rules}`,
      contradictions.map((pair) => pair.map((side) => `${side.file}: ${side.text}`).join('\n  against ')),
    ),
    problemSection('Warnings', warnings),
    '',
    outcomeOf(applied, changes.length > 0),
    section('Optional', offers),
    section('What each host still needs', applied ? columns(nextSteps.map(({ host, step }) => [host, step])) : []),
  );
}

export const init = define({
  name: 'init',
  description: 'Set Keelson up: adopt the existing agent files, then install rules, hooks and the MCP server.',
  examples: ['init', 'init --hosts claude,codex --profile startup', 'init --no-adopt'],
  audience: 'person',
  input: object(
    {},
    {
      hosts: filled('Host ids with commas between them, or "all". By default they are detected.'),
      profile: choice(profiles, 'How careful to be. The default is hobby.'),
      oracle: filled('The command that runs the tests. It becomes the trusted oracle "test".'),
      adopt: flag('With --no-adopt, existing files stay as they are and only gain a marked block.'),
      dryRun: flag('Show the plan and write nothing.'),
    },
  ),
  output,
  render,
  async run({ hosts, profile, oracle, adopt, dryRun }, context) {
    const { install } = await import('@keelson/install');
    let offers: string[] = [];
    const result = await install({
      ...projectOf(context),
      hosts: hosts === undefined ? undefined : (hosts.match(/[^\s,]+/g) ?? ['']),
      profile,
      oracle,
      adopt,
      dryRun,
      async suggest() {
        const { open, ...accepted } = await makeOffers(context, { profile, oracle }, !dryRun);
        offers = open;
        return accepted;
      },
      confirm: (planned) => context.confirm('Apply this plan?', render(outputOf(planned, offers))),
    });
    return outputOf(result, offers);
  },
});
