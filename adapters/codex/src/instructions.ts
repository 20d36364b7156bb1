import { agentsFile, type HostContext, type HostInstructions, type LoadedFiles } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const CONFIG = '.codex/config.toml';
const FALLBACKS = 'project_doc_fallback_filenames';
const OWN_NAMES = ['AGENTS.override.md', 'AGENTS.md'];

// Codex does not start with a path among the fallback names.
const isPlainName = (name: unknown): name is string => typeof name === 'string' && /^[^\\/*?[\]{}]+$/.test(name);

/** In each folder it reads only the first of these names that exists. */
const firstOf = (names: string[]): LoadedFiles[] =>
  names.map((glob, index) => ({ glob, nested: 'launch', replacedBy: names.slice(0, index) }));

export function instructions({ tree }: HostContext): HostInstructions {
  const { project_doc_max_bytes: maxBytes, [FALLBACKS]: listed } = objectIn(tree.toml(CONFIG));
  const fallbacks = [listed].flat().filter(isPlainName);
  const names = [...new Set([...OWN_NAMES, ...fallbacks])];
  return {
    root: 'AGENTS.md',
    loads: firstOf(names),
    adopts: [
      agentsFile,
      { glob: 'AGENTS.override.md', nested: true, overrides: true },
      ...names.slice(OWN_NAMES.length).map((glob) => ({ glob, nested: true, stays: true })),
    ],
    limit: {
      bytes: typeof maxBytes === 'number' ? maxBytes : 32_768,
      per: 'total',
      remedy: `Scope some rules with "paths", or raise project_doc_max_bytes in ${CONFIG}.`,
    },
    link([name, ...more]) {
      if (!isPlainName(name) || more.length > 0 || names.includes(name)) return undefined;
      const entry = listed ? { as: 'item' as const, value: name } : { as: 'default' as const, value: [name] };
      return {
        means: 'setting',
        edits: [{ file: CONFIG, path: [FALLBACKS], ...entry }],
        loads: firstOf([...names, name]).slice(-1),
      };
    },
  };
}
