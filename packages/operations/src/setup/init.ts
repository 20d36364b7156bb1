import { profiles, schema } from '@keelson/core';
import type { InstallResult } from '@keelson/install';
import { namedIn, present } from '../advice.ts';
import { define } from '../define.ts';
import { summarise } from './changes.ts';
import { type InitOutput, initOutput, renderInit } from './init-report.ts';
import { makeOffers } from './offers.ts';
import { projectOf } from './project.ts';

const { filled, flag, choice, object } = schema;

const IN_PLACE_OFFER = `In place, your instruction files stay where they are, and Keelson only fills the gaps between hosts.
Otherwise their text moves into .keelson/rules, and the stock skills are copied.`;

function outputOf(result: InstallResult, offers: string[]): InitOutput {
  const { applied, inPlace, hosts, adopted, left, contradictions, changes, warnings, gaps, nextSteps } = result;
  const sources = hosts.map((id) => ({
    host: id,
    files: result.deliveries.filter(({ host }) => host === id).map(({ host: _, ...delivery }) => delivery),
  }));
  return {
    applied,
    inPlace,
    offers,
    hosts,
    adopted,
    left,
    sources,
    assets: result.assets,
    contradictions,
    changes: summarise(changes),
    warnings,
    gaps,
    nextSteps,
  };
}

export const init = define({
  name: 'init',
  description: 'Set Keelson up: give every host the existing agent files, then install hooks and the MCP server.',
  examples: ['init --in-place', 'init --in-place --hosts claude,codex --profile startup', 'init --done', 'init'],
  audience: 'person',
  input: object(
    {},
    {
      inPlace: flag(
        'Leave instruction files where they are, and copy no stock skill. Without it they move into rules.',
      ),
      hosts: filled('Host ids with commas between them, or "all". By default they are detected.'),
      profile: choice(profiles, 'How careful to be. The default is hobby.'),
      oracle: filled('The command that runs the tests. It becomes the trusted oracle "test".'),
      done: flag(
        'Run the oracles whenever an agent stops after a change. With none yet, the test and lint commands that are found are added, and need trust.',
      ),
      adopt: flag('With --no-adopt, no file is moved this time, and stock skills are still copied.'),
      dryRun: flag('Show the plan and write nothing.'),
    },
  ),
  output: initOutput,
  render: renderInit,
  async run({ inPlace, hosts, profile, oracle, done, adopt, dryRun }, context) {
    const { install } = await import('@keelson/install');
    let offers: string[] = [];
    const result = await install({
      ...projectOf(context),
      hosts: hosts === undefined ? undefined : (hosts.match(/[^\s,]+/g) ?? ['']),
      inPlace,
      profile,
      oracle,
      done,
      adopt,
      dryRun,
      async findOracles() {
        const { findStack, proposedOracles } = await import('@keelson/insight');
        return proposedOracles(findStack(context));
      },
      async suggest() {
        const isOpen = inPlace === undefined && adopt === undefined && !dryRun;
        const wantsInPlace = isOpen
          ? await context.confirm('Set up in place?', IN_PLACE_OFFER, 'no default')
          : undefined;
        const { open, ...accepted } = await makeOffers(context, { profile, oracle, done }, !dryRun);
        offers = open;
        return { ...accepted, inPlace: wantsInPlace };
      },
      confirm(planned) {
        const { command } = context.installation;
        const output = namedIn(outputOf(planned, offers), initOutput, command);
        return context.confirm('Apply this plan?', present({ render: renderInit }, output, command));
      },
    });
    return outputOf(result, offers);
  },
});
