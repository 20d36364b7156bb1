import { judgeCommand } from '../src/index.ts';

const files = [
  'package.json',
  '.env',
  'var/app.db',
  'src/app.ts',
  'src/new.ts',
  'docs/old.md',
  'dist/a.js',
  'build/a.js',
  'coverage/a.json',
  'node_modules/a/index.js',
  'packages/web/package.json',
  'packages/api/package.json',
].map((file) => `/repo/${file}`);

/** The repository that the labelled commands assume. */
export const facts = {
  root: '/repo',
  home: '/home/user',
  tempFolders: ['/tmp'],
  branch: () => 'feature/x',
  uncommitted: () => [
    { path: 'src/app.ts', state: 'modified' },
    { path: 'src/new.ts', state: 'untracked' },
  ],
  ignored: () => ['.env', 'var/app.db'],
  isKeptFromAgents: (path) => path.startsWith('/repo/customers'),
  kindOf(path) {
    if (files.includes(path)) return 'file';
    return path === '/tmp' || files.some((file) => file.startsWith(`${path}/`)) ? 'folder' : undefined;
  },
  realPath: (path) => path,
  read: (path) => (path === '/repo/.keelson/local/loop.json' ? '{"state": "running"}' : undefined),
};

export const policy = {
  protectedBranches: ['main', 'master', 'develop', 'production', 'release/**'],
  protectedPaths: ['legal/**'],
  generatedPaths: ['gen/**'],
  guardFiles: ['.agent/hooks.json'],
};

export function splitExample(example) {
  const [, shell, command] = /^(?:(powershell|cmd): )?(.*)$/s.exec(example);
  return { shell, command };
}

export function judge(example, more = {}) {
  const { shell, command } = splitExample(example);
  return judgeCommand(command, {
    shell,
    ...more,
    facts: { ...facts, ...more.facts },
    policy: { ...policy, ...more.policy },
  });
}
