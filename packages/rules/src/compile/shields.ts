// Keeps the team's formatters and reviewers off Keelson's own text, with no change to the team's own config.
import { layout } from '@keelson/core';
import { styleOf } from '../style/house-style.ts';
import { printJson } from '../style/json.ts';
import type { Survey } from '../survey.ts';
import type { GeneratedFile } from './outputs.ts';

/** Text that was moved into the rules may come from a file that Prettier does not format. */
export function needsShield({ draft, originals }: Survey, file: string): boolean {
  return Object.keys(originals.files).length > 0 || styleOf(draft, file).usesPrettier;
}

const json = (config: object) => (survey: Survey) => printJson(config, styleOf(survey.draft, layout.config));
const OFF = { enabled: false };

/** Each tool obeys the config that is nearest to a file, so these cover Keelson's own folder. */
const SHIELDS = [
  {
    name: '.gitattributes',
    text: () => '/manifest.json linguist-generated\n/originals.json linguist-generated\n',
    isNeeded: () => true,
  },
  {
    name: '.prettierrc',
    // Prettier's JSON parser takes every file to have the pragma. Its YAML parser does not.
    text: json({ requirePragma: true, overrides: [{ files: '*.json', options: { parser: 'yaml' } }] }),
    isNeeded: (survey: Survey) => needsShield(survey, layout.config),
  },
  {
    name: 'biome.json',
    text: json({ root: false, formatter: OFF, linter: OFF, assist: OFF }),
    isNeeded: ({ view }: Survey) => ['biome.json', 'biome.jsonc'].some((file) => view.read(file) !== undefined),
  },
];

/** Only `init` adds one, so that taking up a formatter later is not drift. */
export function shieldFiles(survey: Survey, isInit: boolean): GeneratedFile[] {
  return SHIELDS.flatMap(({ name, text, isNeeded }) => {
    const file = `${layout.state}/${name}`;
    const isDue = isInit && survey.draft.read(file) === undefined && isNeeded(survey);
    return isDue || survey.manifest.files[file] ? [{ file, text: text(survey), hosts: [] }] : [];
  });
}
