// Keelson's own rule files: the project's, and those of its presets that it has neither overridden nor switched off.
import { groupBy, isSwitchedOff, layout, type Problem, presetOf, switchedOffIn } from '@keelson/core';
import type { Draft } from './draft.ts';
import { splitRule } from './frontmatter.ts';
import { unlessFaulty } from './model/view.ts';

const FOLDER = /^\.keelson\/(?:presets\/[^/]+\/)?rules\//;

export const isKeelsonRule = (file: string): boolean => FOLDER.test(file);
export const ruleNameOf = (file: string): string => file.replace(FOLDER, '').replace(/\.md$/i, '').normalize('NFC');
const isMarkdown = (file: string) => /\/[^./][^/]*\.md$/i.test(file);

/** One of a preset's rules, and what the project has made of it. */
export interface PresetRule {
  name: string;
  preset: string;
  file: string;
  required: boolean;
  state: 'in force' | 'overridden' | 'off';
}

export interface RuleFiles {
  /** Those in force, the presets' first. */
  files: string[];
  ofPresets: PresetRule[];
  problems: Problem[];
}

function clashes(rules: readonly PresetRule[]): Problem[] {
  const byName = groupBy(
    rules.filter(({ state }) => state === 'in force'),
    ({ name }) => name.toLowerCase(),
  );
  return [...byName.values()].flatMap(([first, second]) => {
    if (!first || !second) return [];
    const remedy = `Put "${first.preset}:${first.name}" or "${second.preset}:${second.name}" under presets.off in ${layout.config}.`;
    return {
      file: second.file,
      message: `The presets ${first.preset} and ${second.preset} both have a rule "${first.name}".`,
      remedy,
    };
  });
}

export function ruleFilesIn(draft: Draft): RuleFiles {
  const own = draft.glob(`${layout.rules}/**`).filter(isMarkdown);
  const given = draft.glob(`${layout.presets}/*/rules/**`).filter(isMarkdown);
  if (given.length === 0) return { files: own, ofPresets: [], problems: [] };
  const off = switchedOffIn(unlessFaulty(() => draft.read(layout.config), undefined));
  const overrides = new Map(own.map((file) => [ruleNameOf(file).toLowerCase(), file]));
  const problems: Problem[] = [];

  const ofPresets = given.map((file): PresetRule => {
    const [name, preset = ''] = [ruleNameOf(file), presetOf(file)];
    const required = unlessFaulty(() => splitRule(draft.read(file) ?? '', file).header.flag('required'), true) === true;
    const override = overrides.get(name.toLowerCase());
    const isOff = isSwitchedOff(off, preset, name);
    const message = `The preset ${preset} marks its rule "${name}" as required, so it stays in force.`;
    if (required && override)
      problems.push({ file: override, message, remedy: 'To add to it, give this file another name.' });
    if (required && isOff) problems.push({ file: layout.config, message, remedy: 'Take it out of presets.off.' });
    if (required || !(override || isOff)) return { name, preset, file, required, state: 'in force' };
    return { name, preset, file, required, state: override ? 'overridden' : 'off' };
  });
  const inForce = ofPresets.filter(({ state }) => state === 'in force').map(({ file }) => file);
  return { files: [...inForce, ...own], ofPresets, problems: [...problems, ...clashes(ofPresets)] };
}
