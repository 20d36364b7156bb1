// The files of a skill's copy.
import { attempt, type HostSkills } from '@keelson/core';
import { parseDocument } from 'yaml';
import { type Document, descriptionOf } from '../document.ts';
import type { Host } from '../job.ts';
import type { SkillFile } from '../types.ts';

export const MAIN_FILE = 'SKILL.md';
export const MANUAL_KEY = 'disable-model-invocation';

type ManualFile = Exclude<HostSkills['manual'], string | undefined>;

/** The files by which these hosts learn that only a person may start a skill. */
export function manualFilesOf(hosts: readonly Host[]): ManualFile[] {
  return hosts.flatMap(({ skills }) => (typeof skills?.manual === 'object' ? skills.manual : []));
}

export function saysManual({ path, value }: ManualFile, text = ''): boolean {
  return attempt(() => parseDocument(text).getIn(path)) === value;
}

/** `files`, with what each of `readers` needs to leave the skill to a person. */
export function withManualFiles(files: readonly SkillFile[], readers: readonly Host[]): SkillFile[] {
  const byPath = new Map(files.map((file) => [file.file, file]));
  for (const manual of manualFilesOf(readers)) {
    const { file, path, value } = manual;
    const text = byPath.get(file)?.text;
    if (saysManual(manual, text)) continue;
    function marked(yaml = ''): string {
      const document = parseDocument(yaml);
      document.setIn(path, value);
      return String(document);
    }
    // The host would not read a broken file either.
    byPath.set(file, { file, text: attempt(() => marked(text)) ?? marked(), isVerbatim: true });
  }
  return [...byPath.values()];
}

/** The main file with frontmatter that every host accepts. Undefined if it has that already. */
export function mendedMainFile(document: Document, name: string, manual: boolean): string | undefined {
  const { header, fields, body } = document;
  const has = (key: string) => header.some((field) => field.key === key) && fields[key] !== undefined;
  const added = Object.entries({
    name: has('name') ? undefined : name,
    description: has('description') ? undefined : descriptionOf(document),
    [MANUAL_KEY]: manual && !header.some(({ yaml }) => yaml === `${MANUAL_KEY}: true`) ? true : undefined,
  }).filter(([, value]) => value !== undefined);
  if (added.length === 0 && !header.some(({ isMended }) => isMended)) return undefined;
  const kept = header.filter(({ key }) => !added.some(([other]) => other === key.toLowerCase()));
  const lines = [...added.map(([key, value]) => `${key}: ${JSON.stringify(value)}`), ...kept.map(({ yaml }) => yaml)];
  return `---\n${lines.join('\n')}\n---\n\n${body}\n`;
}
