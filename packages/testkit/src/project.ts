import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import spawn from 'cross-spawn';
import { onTestFinished } from 'vitest';

/** Files by path: exact text, or a symbolic link. */
export type Files = Record<string, string | { link: string }>;

export interface Run {
  exitCode?: number;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  input?: string;
  cwd?: string;
  env?: Record<string, string>;
}

/** A real git repository with a home of its own, removed when the test ends. */
export interface Project {
  root: string;
  env: Record<string, string>;
  write(files: Files): void;
  read(path: string): string;
  /** Every file, except those of git and, unless `withState`, of `.keelson`. */
  files(withState?: boolean): Files;
  run(program: string, args: string[], options?: RunOptions): Run;
  git(...args: string[]): string;
  commit(): void;
  /** A teammate's fresh clone of what is committed. */
  clone(): Project;
}

function filesIn(root: string, folder: string, skipped: RegExp): [string, Files[string]][] {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const key = relative(root, path).replaceAll('\\', '/');
    const stats = lstatSync(path);
    if (skipped.test(key)) return [];
    if (stats.isDirectory()) return filesIn(root, path, skipped);
    return [[key, stats.isSymbolicLink() ? { link: readlinkSync(path) } : readFileSync(path, 'utf8')]];
  });
}

// Maintenance would start another process after every commit.
const GIT_CONFIG = `[user]
name = Test
email = test@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`;

function environmentOf(home: string): Record<string, string> {
  // A package manager puts the workspace's own commands on PATH, where the hooks would find an installed Keelson.
  const path = (process.env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('node_modules'));
  return {
    PATH: path.join(delimiter),
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_CACHE_HOME: join(home, '.cache'),
    GIT_CONFIG_NOSYSTEM: '1',
  };
}

// Every test file loads this, and execa takes longer to import than most of them spend in git.
function runProgram(program: string, args: string[], options: Required<RunOptions>): Run {
  const { status, stdout, stderr } = spawn.sync(program, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 28 });
  const withoutLastBreak = (text: string | null) => (text ?? '').replace(/\r?\n$/, '');
  return { exitCode: status ?? undefined, stdout: withoutLastBreak(stdout), stderr: withoutLastBreak(stderr) };
}

let emptyRepository: Files | undefined;

/** `git init` runs once, to learn what suits this file system. After that its few files are written directly. */
function initRepository(project: Project): void {
  const gitFolder = join(project.root, '.git');
  if (emptyRepository) project.write(emptyRepository);
  else project.git('init', '-q', '--template=');
  emptyRepository ??= { '.git/HEAD': project.read('.git/HEAD'), '.git/config': project.read('.git/config') };
  for (const folder of ['objects', 'refs', 'hooks', 'info']) mkdirSync(join(gitFolder, folder), { recursive: true });
}

/** A scratch project that holds these files, committed. Call it inside a test. */
export function makeProject(files: Files = {}, { git: withGit = true } = {}): Project {
  // The native call also expands the short names in a Windows path.
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-test-')));
  // A background process writes its compiled code as it ends. Unlike `rmSync`, this lists a folder again on a retry.
  onTestFinished(() => rm(base, { recursive: true, force: true, maxRetries: 5 }));
  const [root, home] = [join(base, 'project'), join(base, 'home')];
  for (const folder of [root, home]) mkdirSync(folder);
  writeFileSync(join(home, '.gitconfig'), GIT_CONFIG);
  const env = environmentOf(home);

  const project: Project = {
    root,
    env,
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        if (typeof content === 'string') writeFileSync(join(root, name), content);
        else symlinkSync(content.link, join(root, name));
      }
    },
    read: (name) => readFileSync(join(root, name), 'utf8'),
    files: (withState) =>
      Object.fromEntries(filesIn(root, root, withState ? /^(\.git|\.keelson\/local)$/ : /^\.(git|keelson)$/)),
    run: (program, args, { input = '', cwd = '', env: more } = {}) =>
      runProgram(program, args, { cwd: join(root, cwd), env: { ...env, ...more }, input }),
    git(...args) {
      const { exitCode, stdout, stderr } = project.run('git', args);
      if (exitCode !== 0) throw new Error(`git ${args.join(' ')}: ${stdout}${stderr}`);
      return stdout;
    },
    commit() {
      project.git('add', '-A');
      project.git('commit', '-q', '--allow-empty', '-m', 'work');
    },
    clone() {
      const copy = makeProject({}, { git: false });
      copy.git('clone', '-q', root, '.');
      return copy;
    },
  };
  if (withGit) initRepository(project);
  project.write(files);
  if (withGit) project.commit();
  return project;
}
