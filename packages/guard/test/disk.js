// Facts for a project whose files a test lists, each with its state.
import { judge } from './scene.js';

const UNCOMMITTED = ['modified', 'staged', 'untracked', 'own', 'conflicted'];
const STATES = { own: 'untracked', conflicted: 'modified' };

/**
 * `files` maps a path, absolute or in /repo, to `clean`, `ignored` or one of the uncommitted states. `own` is an
 * untracked file that the agent made. `repositories` maps the root of each other repository to its branch.
 */
export function disk(files, repositories = {}) {
  const all = Object.entries(files).map(([path, state]) => [path.startsWith('/') ? path : `/repo/${path}`, state]);
  const below = (folder) =>
    all
      .filter(([path]) => path.startsWith(`${folder}/`))
      .map(([path, state]) => [path.slice(folder.length + 1), state]);
  const branches = { '/repo': 'feature/x', ...repositories };
  const repository = (root) => ({
    root,
    branch: () => branches[root],
    uncommitted: () =>
      below(root)
        .filter(([, state]) => UNCOMMITTED.includes(state))
        .map(([path, state]) => ({ path, state: STATES[state] ?? state, conflicted: state === 'conflicted' })),
  });
  return {
    ...repository('/repo'),
    repositoryAt(folder) {
      const roots = Object.keys(branches).filter((root) => `${folder}/`.startsWith(`${root}/`));
      return roots.length > 0 ? repository(roots.sort().at(-1)) : undefined;
    },
    ignored: () => below('/repo').flatMap(([path, state]) => (state === 'ignored' ? [path] : [])),
    isAgentsOwn: (path) => all.some(([file, state]) => file === path && state === 'own'),
    list: (folder) => [...new Set(below(folder).map(([path]) => path.split('/')[0]))],
    kindOf(path) {
      if (all.some(([file]) => file === path)) return 'file';
      return path === '/tmp' || below(path).length > 0 ? 'folder' : undefined;
    },
  };
}

/** Gives the rule that stops a command on such a disk, or null. */
export const ruleOn = (files, repositories) => (command) => judge(command, { facts: disk(files, repositories) }).rule;
