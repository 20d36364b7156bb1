// Where presets are, and the policy that they add to the project's.
import { join } from 'node:path';
import { listFolder, statOf } from '../files/disk.ts';
import { layout } from '../files/project.ts';
import { type Layer, parseLayer, readLayer } from './layer.ts';
import { type ConfigFile, type CustomRule, type GuardLevel, guardLevels } from './schemas.ts';

export function presetNames(root: string): string[] {
  return (
    listFolder(join(root, layout.presets))
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => name)
      // A file manager's litter, or a script's, can keep the folder of a removed one alive.
      .filter((name) =>
        ['preset.json', 'config.json', 'rules'].some((file) => statOf(join(root, layout.presets, name, file))),
      )
      .sort()
  );
}

/** The preset that a project path is in. */
export function presetOf(file: string): string | undefined {
  return file.startsWith(`${layout.presets}/`) ? file.slice(layout.presets.length + 1).split('/', 1)[0] : undefined;
}

/** What the text of a project's config switches off. */
export const switchedOffIn = (config = '{}'): string[] => parseLayer(config, layout.config).settings.presets?.off ?? [];

export function isSwitchedOff(off: readonly string[], preset: string, name: string): boolean {
  const spellings = [name, `${preset}:${name}`].map((spelling) => spelling.toLowerCase());
  return off.some((entry) => spellings.includes(entry.normalize('NFC').toLowerCase()));
}

export function highest(levels: readonly (GuardLevel | undefined)[]): GuardLevel | undefined {
  return guardLevels.findLast((level) => levels.includes(level));
}

export function presetLayers(root: string): Layer[] {
  return presetNames(root).map((name) => {
    const file = `${layout.presets}/${name}/config.json`;
    const layer = readLayer(join(root, file), file);
    // By their places among all rules, they would be named anew whenever the project adds one.
    for (const [index, rule] of layer.settings.guard?.rules?.entries() ?? []) rule.id ??= `${name}.${index + 1}`;
    return layer;
  });
}

/** Whether or not the project has switched them off. */
export const presetGuardRules = (root: string): CustomRule[] =>
  presetLayers(root).flatMap(({ settings }) => settings.guard?.rules ?? []);

/** The guard rules of presets that the project would do without. */
export function rulesSetAside(project: ConfigFile, presets: readonly ConfigFile[]): CustomRule[] {
  const own = project.guard?.rules?.map(({ id }) => id) ?? [];
  return presets
    .flatMap(({ guard }) => guard?.rules ?? [])
    .filter(
      ({ id = '', origin = '' }) =>
        own.includes(id) || isSwitchedOff(project.presets?.off ?? [], presetOf(origin) ?? '', id),
    );
}

/** The project's settings with its presets' policy in them, so that what loosens needs the same trust. */
export function withPresets(
  project: ConfigFile,
  presets: readonly ConfigFile[],
  without: readonly CustomRule[],
): ConfigFile {
  if (presets.length === 0) return project;
  const guards = [project, ...presets].map(({ guard }) => guard ?? {});
  const all = <Item>(pick: (guard: (typeof guards)[number]) => Item[] | undefined) =>
    guards.flatMap((guard) => pick(guard) ?? []);
  return {
    ...project,
    oracles: Object.assign({}, ...presets.map(({ oracles }) => oracles), project.oracles),
    guard: {
      level: project.guard?.level ?? highest(guards.map(({ level }) => level)),
      floor: highest(guards.map(({ floor }) => floor)),
      snapshots: guards.find(({ snapshots }) => snapshots !== undefined)?.snapshots,
      protectedBranches: all((guard) => guard.protectedBranches),
      protectedPaths: all((guard) => guard.protectedPaths),
      generatedPaths: all((guard) => guard.generatedPaths),
      enable: all((guard) => guard.enable),
      exceptions: all((guard) => guard.exceptions),
      rules: all((guard) => guard.rules).filter((rule) => !without.includes(rule)),
    },
  };
}
