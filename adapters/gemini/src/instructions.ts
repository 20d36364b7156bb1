import { agentsFile, type HostContext, type HostInstructions, type LoadedFiles, type SettingEdit } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const SETTINGS = '.gemini/settings.json';
export const FILE_NAMES = ['context', 'fileName'];
const OWN_NAME = 'GEMINI.md';

const chosenNames = ({ tree }: HostContext) => objectIn(objectIn(tree.json(SETTINGS)).context).fileName;
const loadsOf = (names: readonly string[]): LoadedFiles[] =>
  names.map((glob) => ({ glob, nested: 'touch', imports: true }));

/** The instruction files that the project has told Gemini to read, and the one of them that would carry the rules. */
export function contextFiles(context: HostContext): { names: string[]; root: string; needsListing: boolean } {
  const chosen = chosenNames(context) ?? OWN_NAME;
  const names = [chosen].flat().filter((name) => typeof name === 'string');
  const known = ['AGENTS.md', OWN_NAME].find((name) => names.includes(name));
  const root = known ?? (typeof chosen === 'string' ? chosen : undefined);
  return { names, root: root ?? OWN_NAME, needsListing: root === undefined };
}

export function instructions(context: HostContext): HostInstructions {
  const { names, root } = contextFiles(context);
  const chosen = chosenNames(context);
  const custom = names.filter((name) => name !== 'AGENTS.md' && name !== OWN_NAME);
  return {
    root,
    // It reads its own name whatever the setting lists.
    loads: loadsOf([...new Set([...names, OWN_NAME])]),
    adopts: [
      agentsFile,
      { glob: OWN_NAME, nested: true, imports: true },
      ...custom.map((glob) => ({ glob, nested: true, imports: true, stays: true })),
    ],
    link(files) {
      // A single name cannot be added to without replacing what the team wrote.
      if (typeof chosen === 'string') return undefined;
      const edits: SettingEdit[] = chosen
        ? files.map((value) => ({ file: SETTINGS, path: FILE_NAMES, as: 'item', value }))
        : [{ file: SETTINGS, path: FILE_NAMES, as: 'default', value: [...files, OWN_NAME] }];
      return { means: 'setting', edits, loads: loadsOf(files) };
    },
  };
}
