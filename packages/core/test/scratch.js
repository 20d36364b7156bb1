import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A project folder and a user's folder. The testkit depends on core, so it cannot be used here. */
export function scratch(config) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'keelson-core-')));
  onTestFinished(() => rmSync(base, { recursive: true }));
  const root = join(base, 'project');
  mkdirSync(join(root, '.keelson'), { recursive: true });
  function write(path, text) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof text === 'string' ? text : JSON.stringify(text));
  }
  const configure = (text) => write('.keelson/config.json', text);
  if (config) configure(config);
  const gitEnv = { PATH: process.env.PATH, HOME: base, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: root,
      env: gitEnv,
      stdio: 'pipe',
    });
  return {
    base,
    root,
    env: { XDG_CONFIG_HOME: join(base, 'user') },
    write,
    configure,
    configureUser: (text) => write('../user/keelson/config.json', text),
    git,
    commit() {
      git('init', '-q');
      git('add', '-A');
      git('commit', '-q', '--allow-empty', '-m', 'work');
    },
  };
}
