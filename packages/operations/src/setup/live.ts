// `doctor --live`: each installed host, tried for real.
import { type Config, type Infer, type OperationContext, schema } from '@keelson/core';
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
  const [{ checkHosts }, { pointToEngine }] = await Promise.all([
    import('@keelson/probe'),
    import('@keelson/install/runtime'),
  ]);
  const { root, env, progress, installation } = context;
  const { adapters, folder } = installation;
  return checkHosts({ root, env, progress, adapters, hosts, connect: (copy) => pointToEngine(copy, folder) });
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

function cellFor(passed: boolean | undefined): string {
  if (passed === undefined) return 'not tried';
  return passed ? 'yes' : 'NO';
}

export function liveTable(results: Results = []): string[] {
  const tried = results
    .filter(({ skipped }) => !skipped)
    .map(({ host, passed }) => [host, ...Object.keys(TITLES).map((check) => cellFor(passed[check]))]);
  return section('Against a scripted model, with the folder trusted', [
    ...(tried.length > 0 ? columns([['', ...Object.values(TITLES)], ...tried]) : []),
    ...results.flatMap(({ host, skipped }) => (skipped ? [`${host} was not tried: ${skipped}.`] : [])),
  ]);
}
