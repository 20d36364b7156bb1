// Decides by which one route each rule and each source reaches each host.
import type { Problem, Rule } from '@keelson/core';
import type { Host } from '../model/hosts.ts';
import type { Survey } from '../survey.ts';
import { addBlocks, carrierOf, type Group, groupsOf, suits } from './blocks.ts';
import { contractFor, indexOf } from './contract.ts';
import { copierFor } from './copies.ts';
import { carriersOf, deliver, isFor, type Job, ownText } from './job.ts';
import { chooseLayout } from './layout.ts';
import type { Item, Outputs } from './outputs.ts';
import { routeSource } from './sources.ts';
import { coverFallbacks, coverIgnoredCopies } from './standbys.ts';

// For the block's markers, and an index of full length.
const SPARE_BYTES = 2000;

export function compile(survey: Survey, rules: readonly Rule[], warnings: Problem[]): Outputs {
  const chosen = survey.hosts.filter(({ isChosen }) => isChosen);
  const contract = ownText('keelson', contractFor(survey.draft.root));
  const alwaysOn = [contract, ...rules].filter(({ when }) => when === 'always').map(({ body }) => body);
  const { gaps, ...layout } = chooseLayout(survey, rules, Buffer.byteLength(alwaysOn.join('')) + SPARE_BYTES);
  const groups = groupsOf(layout);
  const outputs: Outputs = { blocks: [], files: [], settings: [], routes: [], deliveries: [] };
  const job: Job = { survey, chosen, layout, copy: copierFor(survey), outputs, pointers: new Map() };

  const items = rules.map((rule): Item => ({ ...rule, kind: 'rule' }));
  for (const item of items) routeRule(job, groups, item);
  for (const source of survey.sources) routeSource(job, source, gaps);
  const indexed = addBlocks(job, groups, contract.body, items);
  routeContract(job, contract);
  routeIndex(job, indexed);
  coverIgnoredCopies(job);
  coverFallbacks(job, contract);
  addOwnTexts(job);
  addHostEdits(job, warnings);
  return outputs;
}

function routeRule(job: Job, groups: Group[], rule: Item): void {
  const suited = rule.when === 'always' ? groups.filter((group) => suits(job.survey, rule, group)) : [];
  const isInBlock = (host: Host) =>
    suited.some(({ files }) => carriersOf(job, host).some((file) => files.includes(file)));
  const audience = job.chosen.filter((host) => isFor(rule, host));
  const waiting = audience.filter((host) => !isInBlock(host));
  const routes = deliver(job, rule, waiting, { waiting, mayReach: (host) => !isInBlock(host) });
  for (const host of audience) {
    const route = routes.find((each) => each.host === host.id);
    job.outputs.routes.push(route ?? { rule, host: host.id, via: 'root', file: carrierOf(job, host) });
  }
}

function routeContract(job: Job, contract: Item): void {
  const hasNoBlock = (host: Host) => carriersOf(job, host).length === 0;
  const waiting = job.chosen.filter(hasNoBlock);
  job.outputs.routes.push(...deliver(job, contract, waiting, { waiting, mayReach: hasNoBlock }));
}

/** For the hosts whose block does not list the rules that they have to ask for. */
function routeIndex(job: Job, indexed: Set<Host>): void {
  const unlisted = [...job.pointers].filter(([, hosts]) => hosts.some((host) => !indexed.has(host)));
  const waiting = job.chosen.filter((host) => !indexed.has(host) && unlisted.some(([, hosts]) => hosts.includes(host)));
  const index = ownText('keelson-index', indexOf(unlisted.map(([item]) => item)));
  job.outputs.routes.push(...deliver(job, index, waiting, { waiting, mayReach: () => true }));
}

/** The hook reads what it delivers from a file. */
function addOwnTexts({ outputs }: Job): void {
  for (const { rule, host, via } of outputs.routes)
    if (rule.kind === 'own' && via === 'hook')
      outputs.files.push({ file: rule.file, text: `${rule.body}\n`, hosts: [host] });
}

function addHostEdits({ chosen, layout, outputs }: Job, warnings: Problem[]): void {
  for (const host of chosen) {
    const plan = host.adapter?.plan(host.context);
    if (!plan) continue;
    warnings.push(...(plan.warnings ?? []));
    for (const edit of [...plan.edits, ...(layout.readings.get(host)?.link?.edits ?? [])]) {
      if ('text' in edit) outputs.files.push({ ...edit, hosts: [host.id] });
      else outputs.settings.push({ ...edit, host: host.id });
    }
  }
}
