// What is wrong with a project's presets, or with what it has made of them.
import { join } from 'node:path';
import {
  collecting,
  isSwitchedOff,
  layout,
  type Problem,
  presetGuardRules,
  presetNames,
  presetOf,
  readText,
  statedConfig,
  switchedOffIn,
} from '@keelson/core';
import { editsOf, readLock } from './installed.ts';

/** The names of a preset's rules, skills, subagents, workflows and lenses. */
function namesIn(root: string, preset: string): string[] {
  const paths = Object.keys(collecting([], () => readLock(root, preset).files) ?? {});
  return paths.map((path) => /^skills\/([^/]+)/.exec(path)?.[1] ?? path.replace(/^(lenses\/)?[^/]+\/|\.\w+$/g, ''));
}

function defiedRules(root: string, off: readonly string[]): Problem[] {
  const required = presetGuardRules(root).filter((rule) => rule.required);
  if (required.length === 0) return [];
  const own = statedConfig(root).guard.rules.filter(({ origin }) => origin === layout.config);
  return required.flatMap(({ id = '', origin = '' }): Problem[] => {
    const preset = presetOf(origin) ?? '';
    const isOverridden = own.some((rule) => rule.id === id);
    if (!isOverridden && !isSwitchedOff(off, preset, id)) return [];
    const remedy = isOverridden ? 'Give your own rule another id.' : 'Take it out of presets.off.';
    return [
      {
        file: layout.config,
        message: `The preset ${preset} marks its guard rule "${id}" as required, so it stays in force.`,
        remedy,
      },
    ];
  });
}

function idleEntries(root: string, off: readonly string[]): Problem[] {
  if (off.length === 0) return [];
  const known = [
    ...presetNames(root).flatMap((preset) => namesIn(root, preset).map((name) => ({ preset, name }))),
    ...presetGuardRules(root).map(({ id = '', origin = '' }) => ({ preset: presetOf(origin) ?? '', name: id })),
  ];
  return off
    .filter((entry) => !known.some(({ preset, name }) => isSwitchedOff([entry], preset, name)))
    .map((entry) => ({
      file: layout.config,
      message: `presets.off names "${entry}", which no preset has.`,
      remedy: 'Correct or remove it.',
    }));
}

/** `edits` are the files that differ from what was pinned. */
export function presetFaults(root: string): { edits: Problem[]; problems: Problem[]; warnings: Problem[] } {
  const off = switchedOffIn(readText(join(root, layout.config), layout.config));
  const problems = defiedRules(root, off);
  const edits = presetNames(root).flatMap((name) => collecting(problems, () => editsOf(root, name)) ?? []);
  return { edits, problems, warnings: idleEntries(root, off) };
}
