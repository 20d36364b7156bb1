import { count, schema } from '@keelson/core';
import type { Status } from '@keelson/install';
import { advice } from '../advice.ts';
import { columns, define, lines, section } from '../define.ts';
import { assetsSchema, assetTable, carriedInPart, notCarried, staying } from './assets.ts';
import { snapshotOf } from './dashboard.ts';
import { countRules } from './deliveries.ts';
import { finding, hostDetails, hostFields, hostLines, vaultFindings } from './diagnosis.ts';
import { describePin, pin } from './presets.ts';
import { projectOf } from './project.ts';

const { text, flag, integer, choice, list, object } = schema;

function hostsLine({ setUp, hosts, vault }: Status & { vault?: boolean }): string {
  if (!setUp) return vault ? 'none: a vault needs none' : 'none: run `keelson init`';
  return `${hosts.filter(({ state }) => state === 'working').length} of ${hosts.length} working`;
}

function rulesLine({ setUp, rules }: Status): string {
  const counted = countRules(rules.count, rules.sources);
  if (!setUp) return counted;
  return `${counted}, ${rules.state}${rules.state === 'in sync' ? '' : ': run `keelson sync`'}`;
}

function doctorLine({ findings }: Status): string {
  const counts = ['error', 'warning'].flatMap((level) => {
    const found = findings.filter((each) => each.level === level);
    return found.length > 0 ? [count(found.length, level)] : [];
  });
  return counts.length > 0 ? `${counts.join(', ')}: see \`keelson doctor\`` : 'nothing is broken';
}

function guardLine({ guard: { level, floor, untrusted }, profile }: Status): string {
  const ignored = untrusted.length > 0 ? `; ignored until \`keelson trust\`: ${untrusted.join(', ')}` : '';
  return `${level}${floor ? ` (floor ${floor})` : ''}, profile ${profile}${ignored}`;
}

function memoryLine({ memory: { records, taskNotes, inbox } }: Status): string {
  return `${count(records, 'record')}, ${count(taskNotes, 'task note')}, ${inbox} in the inbox`;
}

export const status = define({
  name: 'status',
  description: 'Show the hosts, rules, guard, memory and assets of this project.',
  examples: ['status'],
  readOnly: true,
  toolset: 'default',
  input: object({}, { markdown: flag("The dashboard's summary, as Markdown.") }),
  output: object(
    {
      root: text(),
      setUp: flag(),
      profile: text(),
      hosts: list(object({ ...hostFields, installed: flag(), gaps: list(advice()) }, hostDetails)),
      findings: list(finding, 'What `doctor` finds.'),
      rules: object({
        count: integer(),
        sources: integer('Instruction files that stay where the team keeps them.'),
        state: choice(['in sync', 'out of date', 'edited by hand', 'invalid']),
      }),
      guard: object({ level: text(), untrusted: list(text()) }, { floor: text() }),
      memory: object({ records: integer(), inbox: integer(), taskNotes: integer() }),
      assets: assetsSchema,
      presets: list(pin),
    },
    { branch: text(), markdown: text(), vault: flag('Whether this is a personal vault.') },
  ),
  async run({ markdown }, context) {
    const vault = (await import('@keelson/memory')).isVault(context.root) || undefined;
    const whole = await (await import('@keelson/install')).status(projectOf(context));
    const findings = [...whole.findings, ...(await vaultFindings(context))];
    // An agent has its own host's assets before it, and the table would cost it thousands of tokens.
    const found = { ...whole, findings, assets: context.caller === 'mcp' ? [] : whole.assets, vault };
    if (!markdown) return found;
    return { ...found, markdown: (await import('@keelson/dashboard')).renderMarkdown(await snapshotOf(context)) };
  },
  render: (found) =>
    found.markdown ??
    lines(
      columns([
        [found.vault ? 'Vault' : 'Project', found.branch ? `${found.root} (${found.branch})` : found.root],
        ['Hosts', hostsLine(found)],
        ['Rules', rulesLine(found)],
        ...found.presets.map((preset) => ['Preset', describePin(preset)]),
        ['Guard', guardLine(found)],
        ['Memory', memoryLine(found)],
        ['Doctor', doctorLine(found)],
      ]),
      section('Hosts', hostLines(found.hosts)),
      assetTable(
        found.assets,
        found.hosts.map(({ id }) => id),
      ),
      notCarried(found.assets, Number.POSITIVE_INFINITY),
      staying(found.assets),
      carriedInPart(found.assets),
    ),
});
