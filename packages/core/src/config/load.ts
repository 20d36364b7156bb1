import { join } from 'node:path';
import { type Env, layout, userFolder } from '../files/project.ts';
import { git } from '../git/repository.ts';
import { collecting, KeelsonError, type Problem } from '../problems.ts';
import { adapterEntry } from './adapter-entry.ts';
import { environmentLayer, type Layer, parseLayer, readLayer } from './layer.ts';
import { highest, presetLayers, rulesSetAside, withPresets } from './presets.ts';
import {
  type ConfigFile,
  type CustomRule,
  type GuardException,
  type GuardLevel,
  guardLevels,
  type OracleScope,
  type Profile,
  profiles,
} from './schemas.ts';
import { pinOf, readTrust, type SensitiveSetting } from './trust.ts';

/** The settings in force. Nothing untrusted is in here. */
export interface Config {
  profile: Profile;
  hosts: string[];
  inPlace?: boolean;
  share?: string[];
  assets?: { carry?: boolean; hosts?: Record<string, string[]> };
  /** Set once cloud agents have been set up. */
  cloud?: { package?: string };
  /** The entry files of third-party adapters. */
  adapters: string[];
  hostOptions: Record<string, Record<string, unknown>>;
  guard: {
    level: GuardLevel;
    floor?: GuardLevel;
    unsafeCode: 'warn' | 'block';
    protectedBranches: string[];
    protectedPaths: string[];
    generatedPaths: string[];
    rules: CustomRule[];
    enable?: string[];
    exceptions: GuardException[];
    snapshots: boolean;
  };
  /** Whether a person has to approve a note before it becomes a record. */
  signOff: boolean;
  oracles: Record<string, string>;
  /** For the oracles that have a folder or paths. */
  oracleScopes?: Record<string, OracleScope>;
  /** The oracles of the standing definition of done, by name. One that is not trusted yet is not in `oracles`. */
  done?: { oracles: string[] };
  /** Undefined for all the stock ones. */
  skills?: string[];
  specialists?: string[];
  aliases: Record<string, string>;
  formatters: boolean;
  journal?: boolean;
  bridge: { agents: Record<string, { command?: string; args?: string[] }>; mcpWrites: boolean; setup?: string };
  embeddings: { model?: string };
  budgets: { boot: number; prompt?: number; touch: number };
  mcp: { toolsets: string[]; onDemand?: boolean };
}

export interface LoadedConfig {
  config: Config;
  /** Invalid settings. They are left out, and the guard errs on the strict side. */
  problems: Problem[];
  warnings: Problem[];
  sensitive: SensitiveSetting[];
}

const PROFILES: Record<Profile, { level: GuardLevel; unsafeCode: 'warn' | 'block'; signOff: boolean }> = {
  hobby: { level: 'standard', unsafeCode: 'warn', signOff: false },
  startup: { level: 'standard', unsafeCode: 'warn', signOff: true },
  enterprise: { level: 'standard', unsafeCode: 'block', signOff: true },
  critical: { level: 'strict', unsafeCode: 'block', signOff: true },
};

const PROTECTED_BRANCHES = ['main', 'master', 'trunk', 'develop', 'production', 'prod', 'release', 'release/**'];

/**
 * Resolves defaults < user < presets < project < `KEELSON_*` < the floor. It never throws on bad settings: it reports them. With
 * `only`, commands are left out, which spares a hook the cost of checking their hashes.
 */
export function loadConfig(root: string, env: Env, only?: 'guard'): LoadedConfig {
  const userFile = join(userFolder('config', env), 'config.json');
  const user = readLayer(userFile, userFile);
  const project = readLayer(join(root, layout.config), layout.config);
  const environment = environmentLayer(env);
  const presets = presetLayers(root);
  const layers = [user, ...presets, project, environment];
  const warnings = layers.flatMap((layer) => layer.warnings);

  const sensitive: SensitiveSetting[] = [];
  let pins: Record<string, string> | undefined;
  const trusted = <Value>(name: string, value: Value): Value | undefined => {
    pins ??= collecting(warnings, () => readTrust(root, env)?.pins) ?? {};
    sensitive.push({ name, value, trusted: name in pins && pins[name] === pinOf(value) });
    return sensitive.at(-1)?.trusted ? value : undefined;
  };

  const shared = sharedSettings(project.settings, presets, trusted);
  const allowed = withoutUntrusted(
    only ? { ...shared, oracles: undefined, embeddings: undefined, bridge: undefined } : shared,
    user.settings,
    highest(presets.map(({ settings }) => settings.guard?.level)),
    trusted,
  );
  if (!only) allowed.done = { oracles: trustedForDone(allowed, user.settings, trusted) };
  const located = (from: string, names: string[] = []) =>
    (only ? [] : names).flatMap((name) => collecting(warnings, () => adapterEntry(from, name)) ?? []);
  // The pin covers the entry file's text, so a pull that changes it needs trust again.
  allowed.adapters = located(join(root, 'config.json'), project.settings.adapters).flatMap(({ name, path, sha256 }) =>
    trusted(`adapters.${name}`, { sha256 }) ? [path] : [],
  );
  const own = { ...user.settings, adapters: located(userFile, user.settings.adapters).map(({ path }) => path) };
  const config = merge([own, committedTightenings(root, project), allowed, environment.settings]);
  if (layers.some((layer) => layer.levelInDoubt)) config.guard.level = 'strict';
  return { config, problems: layers.flatMap((layer) => layer.problems), warnings, sensitive };
}

/** The config, for a command that must not act on half of it. */
export function requireConfig(root: string, env: Env): Config {
  const { config, problems } = loadConfig(root, env);
  if (problems.length > 0) throw new KeelsonError(problems);
  return config;
}

type Trusted = <Value>(name: string, value: Value) => Value | undefined;

/** The policy that a project states, as if all of it were trusted, and with nothing of the user's. */
export function statedConfig(root: string): Config {
  const { settings } = readLayer(join(root, layout.config), layout.config);
  return merge([sharedSettings(settings, presetLayers(root), (_, value) => value)]);
}

function sharedSettings(project: ConfigFile, layers: readonly Layer[], trusted: Trusted): ConfigFile {
  const presets = layers.map(({ settings }) => settings);
  const unwanted = rulesSetAside(project, presets).filter(({ required }) => !required);
  const isTrusted =
    unwanted.length > 0 &&
    trusted(
      'presets.off',
      unwanted.map(({ id }) => id),
    );
  return withPresets(project, presets, isTrusted ? unwanted : []);
}

function withoutUntrusted(
  project: ConfigFile,
  user: ConfigFile,
  presetLevel: GuardLevel | undefined,
  trusted: Trusted,
): ConfigFile {
  const unlessLower = <Rank>(name: string, ranks: readonly Rank[], value: Rank | undefined, floor: Rank) =>
    value !== undefined && ranks.indexOf(value) < ranks.indexOf(floor) ? trusted(name, value) : value;
  const { level, exceptions, snapshots } = project.guard ?? {};
  const profile = unlessLower('profile', profiles, project.profile, user.profile ?? 'hobby');
  const usualLevel = merge([user, { profile }]).guard.level;
  const leastLevel = highest([usualLevel, presetLevel]) ?? usualLevel;
  const oracles = Object.entries(project.oracles ?? {}).filter(([name, oracle]) => trusted(`oracles.${name}`, oracle));
  return {
    ...project,
    profile,
    oracles: Object.fromEntries(oracles),
    bridge: {
      agents: Object.fromEntries(
        Object.entries(project.bridge?.agents ?? {}).filter(([id, agent]) => trusted(`bridge.agents.${id}`, agent)),
      ),
      setup: project.bridge?.setup && trusted('bridge.setup', project.bridge.setup),
      mcpWrites: project.bridge?.mcpWrites && trusted('bridge.mcpWrites', true),
    },
    embeddings: { model: project.embeddings?.model && trusted('embeddings.model', project.embeddings.model) },
    guard: {
      ...project.guard,
      level:
        unlessLower('guard.level', guardLevels, level, leastLevel) ??
        (leastLevel === usualLevel ? undefined : leastLevel),
      exceptions: exceptions?.length ? trusted('guard.exceptions', exceptions) : undefined,
      snapshots: snapshots === false ? trusted('guard.snapshots', snapshots) : snapshots,
    },
  };
}

/** One of the user's own oracles would run the project's code, so the project may call on it only with trust. */
function trustedForDone({ done, oracles = {} }: ConfigFile, user: ConfigFile, trusted: Trusted): string[] {
  return (done?.oracles ?? []).filter((name) => {
    const borrowed = Object.hasOwn(oracles, name) ? undefined : new Map(Object.entries(user.oracles ?? {})).get(name);
    return borrowed === undefined || trusted(`done.oracles.${name}`, borrowed);
  });
}

// A broken edit may have taken rules with it, so the committed ones stay in force until it is mended.
function committedTightenings(root: string, project: Layer): ConfigFile {
  const text = project.problems.length > 0 ? git(root, ['show', `HEAD:./${layout.config}`]) : undefined;
  if (text === undefined) return {};
  const { floor, rules, enable, protectedBranches, protectedPaths, generatedPaths } =
    parseLayer(text, layout.config).settings.guard ?? {};
  return { guard: { floor, rules, enable, protectedBranches, protectedPaths, generatedPaths } };
}

function oraclesOf(
  entries: [string, NonNullable<ConfigFile['oracles']>[string]][],
): Pick<Config, 'oracles' | 'oracleScopes'> {
  const named = [...new Map(entries)];
  const scopes = named.flatMap(([name, oracle]) =>
    typeof oracle === 'string' ? [] : [[name, { cwd: oracle.cwd, paths: oracle.paths }]],
  );
  return {
    oracles: Object.fromEntries(
      named.map(([name, oracle]) => [name, typeof oracle === 'string' ? oracle : oracle.command]),
    ),
    oracleScopes: Object.fromEntries(scopes),
  };
}

function merge(layers: ConfigFile[]): Config {
  const last = <Value>(pick: (layer: ConfigFile) => Value | undefined) =>
    layers.map(pick).findLast((value) => value !== undefined);
  const all = <Item>(pick: (layer: ConfigFile) => Item[] | undefined) => layers.flatMap((layer) => pick(layer) ?? []);
  const profile = last((layer) => layer.profile) ?? 'hobby';
  const { level, unsafeCode, signOff } = PROFILES[profile];
  const inPlace = last((layer) => layer.inPlace);
  const stockByDefault = inPlace ? [] : undefined;
  const levelOf = (layer: ConfigFile) =>
    layer.guard?.level ?? (layer.profile === 'critical' ? PROFILES.critical.level : undefined);
  const floor = highest(layers.map((layer) => layer.guard?.floor));
  return {
    profile,
    hosts: last((layer) => layer.hosts)?.map((id) => id.toLowerCase()) ?? [],
    inPlace,
    share: last((layer) => layer.share),
    assets: last((layer) => layer.assets),
    cloud: last((layer) => layer.cloud),
    adapters: all((layer) => layer.adapters),
    hostOptions: last((layer) => layer.hostOptions) ?? {},
    guard: {
      level: highest([last(levelOf) ?? level, floor]) ?? level,
      floor,
      unsafeCode,
      protectedBranches: [...PROTECTED_BRANCHES, ...all((layer) => layer.guard?.protectedBranches)],
      protectedPaths: all((layer) => layer.guard?.protectedPaths),
      generatedPaths: all((layer) => layer.guard?.generatedPaths),
      rules: all((layer) => layer.guard?.rules),
      enable: all((layer) => layer.guard?.enable),
      exceptions: all((layer) => layer.guard?.exceptions),
      snapshots: last((layer) => layer.guard?.snapshots) ?? true,
    },
    signOff,
    ...oraclesOf(all((layer) => Object.entries(layer.oracles ?? {}))),
    done: { oracles: [...new Set(all((layer) => layer.done?.oracles))] },
    skills: last((layer) => layer.skills) ?? stockByDefault,
    specialists: last((layer) => layer.specialists) ?? stockByDefault,
    aliases: Object.fromEntries(all((layer) => Object.entries(layer.aliases ?? {}))),
    formatters: last((layer) => layer.formatters) ?? true,
    // A cloned repository cannot switch on what its user has switched off.
    journal: layers.every((layer) => layer.journal !== false),
    bridge: {
      agents: Object.fromEntries(all((layer) => Object.entries(layer.bridge?.agents ?? {}))),
      mcpWrites: last((layer) => layer.bridge?.mcpWrites) ?? false,
      setup: last((layer) => layer.bridge?.setup),
    },
    embeddings: { model: last((layer) => layer.embeddings?.model) },
    budgets: {
      boot: last((layer) => layer.budgets?.boot) ?? 2000,
      prompt: last((layer) => layer.budgets?.prompt) ?? 400,
      touch: last((layer) => layer.budgets?.touch) ?? 300,
    },
    mcp: { toolsets: last((layer) => layer.mcp?.toolsets) ?? [], onDemand: last((layer) => layer.mcp?.onDemand) },
  };
}
