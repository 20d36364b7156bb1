import { join } from 'node:path';
import {
  count,
  findExecutable,
  type Infer,
  KeelsonError,
  layout,
  type OperationContext,
  parseJson,
  profiles,
  readText,
  requireConfig,
  schema,
  signingKey,
  statOf,
  trustSetting,
} from '@keelson/core';
import { columns, define, lines, problemSection, problems, section } from '../define.ts';
import { makeOffers } from './offers.ts';
import {
  absentHosts,
  applyPlan,
  changeLines,
  changesSchema,
  leftAlone,
  plan,
  requireSound,
  summarise,
} from './plan.ts';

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

function namedHosts({ installation: { adapters, knownHosts } }: OperationContext, named: string): string[] {
  const installed = adapters.map(({ id }) => id);
  const ids = named.toLowerCase().match(/[^\s,]+/g) ?? [''];
  const missing = ids.find((id) => id !== 'all' && !installed.includes(id));
  if (missing === undefined) return ids.includes('all') ? installed : ids;
  const message = knownHosts.some(({ id }) => id === missing)
    ? `The adapter for "${missing}" is not installed.`
    : `There is no host "${missing}".`;
  throw new KeelsonError({ message, remedy: `Choose from ${installed.join(', ')}, or say all.` });
}

/** The hosts that have files in the project or a command on PATH. With no sign of any, all of them. */
function detectedHosts({ root, env, installation: { adapters } }: OperationContext): string[] {
  const found = adapters.filter(
    ({ markers, executable }) =>
      markers.some((marker) => statOf(join(root, marker))) || findExecutable(executable, env),
  );
  return (found.length > 0 ? found : adapters).map(({ id }) => id);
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
    !applied
      ? 'Nothing has been written.'
      : changes.length > 0
        ? `Keelson is set up. Commit these files. From now on, edit rules in ${layout.rules} and run \`keelson sync\`.`
        : 'Keelson was set up already.',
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
  async run({ hosts: named, profile: wanted, oracle: given, adopt = true, dryRun }, context) {
    const { root, env, installation } = context;
    const config = requireConfig(root, env);
    const absent = absentHosts(context, config.hosts);
    const current = config.hosts.filter((id) => !absent.includes(id));
    const chosen = named ? namedHosts(context, named) : current.length > 0 ? current : detectedHosts(context);
    const hosts = [...new Set([...chosen, ...absent])].sort();
    const isNew = !statOf(join(root, layout.config));
    const { profile, oracle, open } = isNew
      ? await makeOffers(context, { profile: wanted, oracle: given }, !dryRun)
      : { profile: wanted, oracle: given, open: [] };
    const { oracles } = Object(parseJson(readText(join(root, layout.config)) ?? '', layout.config).value);
    const planned = await plan(context, config, {
      hosts,
      adopt,
      config: {
        version: isNew ? 1 : undefined,
        profile: profile ?? (isNew ? config.profile : undefined),
        hosts,
        oracles: oracle && { ...oracles, test: oracle },
      },
    });

    const ready = planned.adopted.map(({ file }) => file);
    requireSound(planned, [
      ...planned.warnings,
      ...(ready.length > 0 ? [{ message: `Ready to adopt once that is mended: ${ready.join(', ')}.` }] : []),
    ]);
    const result = {
      applied: false,
      offers: open,
      hosts,
      adopted: planned.adopted,
      contradictions: planned.contradictions,
      changes: summarise(planned.changes),
      warnings: [...planned.warnings, ...leftAlone(context, hosts)],
      nextSteps: installation.adapters
        .filter(({ id }) => hosts.includes(id))
        .flatMap(({ id, nextSteps }) => nextSteps.map((step) => ({ host: id, step }))),
    };
    if (dryRun || (planned.changes.length > 0 && (await context.confirm('Apply this plan?', render(result))) === false))
      return result;
    applyPlan(context, planned);
    signingKey(env);
    if (oracle) trustSetting(root, env, 'oracles.test', oracle);
    return { ...result, applied: true };
  },
});
