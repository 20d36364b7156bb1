// Each host that a project uses, tried for real if it is installed.
import { join, resolve } from 'node:path';
import { type Adapter, findExecutable, findRoot, requireConfig, userFolder } from '@keelson/core';
import type { Where } from '@keelson/loop';
import { CONTRACT_LINE, readRules } from '@keelson/rules';
import { checkLive, type LiveOptions, type LiveResult } from './live.ts';

/** The project, and the hosts to try in it. */
export interface HostsOptions extends Where, Pick<LiveOptions, 'connect'> {
  adapters: readonly Adapter[];
  /** The ids of those to try. The default is the hosts in the project's config. */
  hosts?: readonly string[];
  progress?(message: string): void;
}

/** What one host passed, or why it was not tried. */
export interface HostResult extends LiveResult {
  host: string;
  skipped?: string;
}

const MIN_TELLING_LENGTH = 25;

/** For each always-on rule of a host, one line that could reach the model in no other way. */
function ruleLinesFor(host: string, rules: ReturnType<typeof readRules>): string[] {
  const always = rules.filter(({ when }) => when === 'always');
  const allText = always.map(({ body }) => body).join('\n');
  // A short or repeated line could turn up for another reason, and a host may expand one with an import or a tag.
  const isTelling = (line: string) =>
    line.length >= MIN_TELLING_LENGTH && !/[@<]/.test(line) && allText.split(line).length === 2;
  const linesOf = (body: string) => body.split('\n').map((line) => line.trim());
  const own = always.filter(({ hosts }) => hosts?.includes(host) ?? true);
  return [CONTRACT_LINE, ...own.flatMap(({ body }) => linesOf(body).find(isTelling) ?? [])];
}

/** Runs `checkLive` for each of the project's hosts, in turn. */
export async function checkHosts(options: HostsOptions): Promise<HostResult[]> {
  const { env = process.env, adapters, connect, progress } = options;
  const root = resolve(options.root ?? findRoot('.'));
  const hosts = options.hosts ?? requireConfig(root, env).hosts;
  const rules = readRules(root);
  const shared = { root, connect, path: env.PATH ?? env.Path ?? '', cache: join(userFolder('cache', env), 'hosts') };
  const results: HostResult[] = [];
  for (const { id: host, probe: recipe, executable: name } of adapters.filter(({ id }) => hosts.includes(id))) {
    const executable = findExecutable(name, env);
    if (!recipe) results.push({ host, passed: {}, skipped: 'it cannot be run without an account' });
    else if (!executable) results.push({ host, passed: {}, skipped: `${name} is not installed` });
    else {
      progress?.(`Trying ${host}…`);
      const ruleLines = ruleLinesFor(host, rules);
      results.push({ host, ...(await checkLive({ ...shared, recipe, executable, ruleLines })) });
    }
  }
  return results;
}
