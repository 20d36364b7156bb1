import { agentsFile, type HostContext, type HostInstructions, type Tree } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

export const CONFIGS = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];
const OUTSIDE_THE_PROJECT = /^(\w+:|[~/\\]|\.\.)/;

export const configFile = (tree: Tree): string => (tree.has('opencode.jsonc') ? 'opencode.jsonc' : 'opencode.json');

/** The globs under `instructions`. It loads their files at every start, whatever their frontmatter says. */
function listedGlobs(tree: Tree): string[] {
  return CONFIGS.flatMap((file) => objectIn(tree.json(file)).instructions)
    .filter((glob) => typeof glob === 'string')
    .map((glob) => glob.replace(/^\.\//, ''))
    .filter((glob) => glob !== '' && !OUTSIDE_THE_PROJECT.test(glob));
}

export function instructions({ tree }: HostContext): HostInstructions {
  const listed = listedGlobs(tree);
  return {
    root: 'AGENTS.md',
    loads: [
      { glob: 'AGENTS.md', nested: 'touch' },
      { glob: 'CLAUDE.md', nested: 'touch', replacedBy: ['AGENTS.md'] },
      ...listed.map((glob) => ({ glob })),
    ],
    adopts: [agentsFile, ...listed.filter((glob) => glob !== 'AGENTS.md').map((glob) => ({ glob, stays: true }))],
    link: (files) => ({
      means: 'setting',
      edits: files.map((value) => ({ file: configFile(tree), path: ['instructions'], as: 'item', value })),
      loads: files.map((glob) => ({ glob })),
    }),
  };
}
