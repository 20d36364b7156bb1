// `doctor --live`: each installed host, tried for real.
import { join } from 'node:path';
import { type Config, findExecutable, type Infer, type OperationContext, schema, userFolder } from '@keelson/core';
import { columns, section } from '../define.ts';

const { text, flag, list, table, object } = schema;
export const liveResults = list(object({ host: text(), passed: table(flag()) }, { skipped: text(), failure: text() }));
type Results = Infer<typeof liveResults>;

const TITLES = {
  rules: 'rules once',
  memory: 'memory seen',
  guard: 'canary blocked',
  stop: 'stop obeyed',
  mcp: 'MCP reachable',
};

export async function tryHosts(context: OperationContext, { hosts }: Config): Promise<Results> {
  const [{ checkLive }, { readRules, CONTRACT_LINE }, { pointToEngine }] = await Promise.all([
    import('@keelson/probe'),
    import('@keelson/rules'),
    import('@keelson/hooks/pointer'),
  ]);
  const { root, env, installation } = context;
  const rules = readRules(root).filter(({ when }) => when === 'always');
  const allText = rules.map(({ body }) => body).join('\n');
  // A short or repeated line could turn up for another reason.
  const telling = (body: string) =>
    body
      .split('\n')
      .map((line) => line.trim())
      .find((line) => line.length > 24 && !/[@<]/.test(line) && allText.split(line).length === 2) ?? [];
  const results: Results = [];
  for (const { id: host, probe: recipe, executable: name } of installation.adapters.filter(({ id }) =>
    hosts.includes(id),
  )) {
    const executable = findExecutable(name, env);
    if (!recipe || !executable) {
      results.push({
        host,
        passed: {},
        skipped: recipe ? `${name} is not installed` : 'it cannot be run without an account',
      });
      continue;
    }
    context.progress(`Trying ${host}…`);
    const ruleLines = [
      CONTRACT_LINE,
      ...rules.filter((rule) => rule.hosts?.includes(host) ?? true).flatMap(({ body }) => telling(body)),
    ];
    const options = {
      root,
      recipe,
      executable,
      ruleLines,
      path: env.PATH ?? env.Path ?? '',
      cache: join(userFolder('cache', env), 'hosts'),
    };
    results.push({
      host,
      ...(await checkLive({ ...options, connect: (copy) => pointToEngine(copy, installation.folder) })),
    });
  }
  return results;
}

export function liveProblems(results: Results): { level: 'error' | 'warning'; message: string; remedy: string }[] {
  if (results.every(({ skipped }) => skipped))
    return [{ level: 'warning', message: 'No host could be tried.', remedy: 'Put its CLI on PATH.' }];
  return results.flatMap(({ host, passed, failure }) => {
    const failed = Object.entries(TITLES).flatMap(([check, title]) => (passed[check] === false ? [title] : []));
    const message =
      failure === undefined
        ? `In ${host}, these failed: ${failed.join(', ')}.`
        : `${host} never reached the scripted model: ${failure}`;
    return failed.length > 0
      ? [
          {
            level: 'error',
            message,
            remedy: 'Mend the other findings, check that these files are not ignored by git, and update the host.',
          },
        ]
      : [];
  });
}

export function liveTable(results: Results = []): string[] {
  const tried = results
    .filter(({ skipped }) => !skipped)
    .map(({ host, passed }) => [
      host,
      ...Object.keys(TITLES).map((check) => (passed[check] === undefined ? 'not tried' : passed[check] ? 'yes' : 'NO')),
    ]);
  return section('Against a scripted model, with the folder trusted', [
    ...(tried.length > 0 ? columns([['', ...Object.values(TITLES)], ...tried]) : []),
    ...results.flatMap(({ host, skipped }) => (skipped ? [`${host} was not tried: ${skipped}.`] : [])),
  ]);
}
