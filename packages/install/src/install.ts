import { join } from 'node:path';
import {
  type Config,
  type Env,
  type GuardLevel,
  KeelsonError,
  layout,
  loadConfig,
  optionalGuardRules,
  type Problem,
  type Profile,
  parseJson,
  readText,
  requireConfig,
  signingKey,
  trustSetting,
} from '@keelson/core';
import { applyRecoverably } from './apply.ts';
import { chooseHosts, leftAlone } from './hosts.ts';
import { type ProjectPlan, planProject, requireSound } from './plan.ts';
import { openProject, type ProjectOptions } from './project.ts';
import { recover } from './recover.ts';

type Oracles = Record<string, string | { command: string; cwd?: string; paths?: string[] }>;

interface Choices {
  /** Leave instruction files where they are, and copy no stock skill. The project remembers this. */
  inPlace?: boolean;
  profile?: Profile;
  /** The command that runs the tests. It becomes the trusted oracle "test". */
  oracle?: string;
  /** Hold every conversation that changes files to the project's oracles. */
  done?: boolean;
}

export interface InstallOptions extends ProjectOptions, Choices {
  /** Host ids, or `['all']`. The default is the project's present hosts, or else the detected ones. */
  hosts?: readonly string[];
  /** Whether to move instruction files into the rules where that does no harm. The default is to, unless in place. */
  adopt?: boolean;
  dryRun?: boolean;
  /** Asked with `done` where there is no oracle yet. What it finds goes into the config, and needs trust. */
  findOracles?(): Oracles | Promise<Oracles>;
  /** Asked in a project that has no config yet, for the choices that were not given. */
  suggest?(): Choices | Promise<Choices>;
  /** Asked before anything is written. Only false stops it. */
  confirm?(planned: InstallResult): boolean | undefined | Promise<boolean | undefined>;
}

export interface InstallResult extends ProjectPlan {
  applied: boolean;
  hosts: string[];
  inPlace: boolean;
  /** What Keelson cannot enforce in each host. */
  gaps: { host: string; gap: string }[];
  /** What a person still has to do in each host. */
  nextSteps: { host: string; step: string }[];
}

type Stored = Record<string, unknown>;

/** A new project with one of the careful profiles starts with a floor, and with the optional rules. */
const FLOORS: Partial<Record<Profile, GuardLevel>> = { enterprise: 'standard', critical: 'strict' };

/** The keys to write in the config. One that is undefined stays as it is. */
function settingsFor(choices: Choices, hosts: string[], config: Config, stored: Stored | undefined): Stored {
  const { profile, inPlace } = choices;
  const floor = stored ? undefined : FLOORS[profile ?? config.profile];
  return {
    version: stored ? undefined : 1,
    profile: profile ?? (stored ? undefined : config.profile),
    hosts,
    inPlace: Boolean(inPlace) === Boolean(config.inPlace) ? undefined : inPlace,
    guard: floor ? { floor, enable: optionalGuardRules } : undefined,
  };
}

async function proofFor({ oracle, done, findOracles }: InstallOptions, stored: Stored = {}): Promise<Stored> {
  const named: Oracles = { ...Object(stored.oracles), ...(oracle ? { test: oracle } : {}) };
  if (!done) return { oracles: oracle ? named : undefined };
  const oracles = Object.keys(named).length > 0 ? named : ((await findOracles?.()) ?? {});
  if (Object.keys(oracles).length > 0) return { oracles, done: { oracles: Object.keys(oracles) } };
  throw new KeelsonError({
    message: 'No command was found that tests this project.',
    remedy: 'Name one with --oracle "<command>".',
  });
}

/** The config has to stay true of what is written: with inPlace, a list that is not given means none. */
function stockFor(inPlace: boolean | undefined, config: Config, stored: Stored = {}): Partial<Config> {
  if (inPlace) return { skills: config.skills ?? [], specialists: config.specialists ?? [] };
  const { skills, specialists } = stored as Partial<Config>;
  return config.inPlace ? { skills, specialists } : {};
}

function untrustedOracles(root: string, env: Env): Problem[] {
  const waiting = loadConfig(root, env).sensitive.filter(
    ({ name, trusted }) => name.startsWith('oracles.') && !trusted,
  );
  return waiting.map(({ name, value }) => ({
    message: `${name} = ${JSON.stringify(value)} does not run yet.`,
    remedy: 'Read it, then run `keelson trust`.',
  }));
}

function storedConfig(root: string): Stored | undefined {
  const text = readText(join(root, layout.config));
  return text === undefined ? undefined : Object(parseJson(text, layout.config).value);
}

/** Sets Keelson up, or changes its hosts or profile. Throws a KeelsonError, with nothing written, if it cannot. */
export async function install(options: InstallOptions): Promise<InstallResult> {
  if (options.inPlace && options.adopt)
    throw new KeelsonError({ message: 'Files cannot both stay in place and be adopted.', remedy: 'Choose one.' });
  const project = await openProject(options);
  const recovered = await recover(project, options);
  const { root, env, adapters } = project;
  const config = requireConfig(root, env);
  const hosts = chooseHosts(project, config, options.hosts);
  const stored = storedConfig(root);
  const suggested = stored ? undefined : await options.suggest?.();
  const { profile = suggested?.profile, oracle = suggested?.oracle, done = suggested?.done } = options;
  const inPlace = options.inPlace ?? suggested?.inPlace ?? config.inPlace;
  const settings = {
    ...settingsFor({ profile, inPlace }, hosts, config, stored),
    ...(await proofFor({ ...options, oracle, done }, stored)),
  };
  const planned = await planProject(
    project,
    { ...config, ...stockFor(inPlace, config, stored), hosts, inPlace },
    { adopt: options.adopt ?? !inPlace, config: settings },
  );

  const ready = planned.adopted.map(({ file }) => file);
  requireSound(planned, [
    ...planned.warnings,
    ...(ready.length > 0 ? [{ message: `Ready to adopt once that is mended: ${ready.join(', ')}.` }] : []),
  ]);
  const served = adapters.filter(({ id }) => hosts.includes(id));
  const result: InstallResult = {
    ...planned,
    applied: false,
    hosts,
    warnings: [...recovered, ...planned.warnings, ...leftAlone(project, hosts)],
    inPlace: inPlace === true,
    gaps: served.flatMap(({ id, gaps }) => gaps.map((gap) => ({ host: id, gap }))),
    nextSteps: served.flatMap(({ id, nextSteps }) => nextSteps.map((step) => ({ host: id, step }))),
  };
  if (options.dryRun || (planned.changes.length > 0 && (await options.confirm?.(result)) === false)) return result;
  result.warnings.push(...applyRecoverably(project, 'init', planned.changes));
  signingKey(env);
  if (oracle) trustSetting(root, env, 'oracles.test', oracle);
  if (done) result.warnings.push(...untrustedOracles(root, env));
  return { ...result, applied: true };
}
