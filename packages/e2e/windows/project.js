// A scratch project on Windows, outside git, in which every line goes through cmd.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { callOf, hookOf } from './calls.js';

const [installedFolder] = process.argv.slice(2);

function environmentOf(base, withKeelson) {
  const home = join(base, 'Café Owner');
  const { SystemRoot, ComSpec, PATHEXT } = process.env;
  const folders = {
    APPDATA: join(home, 'AppData/Roaming'),
    LOCALAPPDATA: join(home, 'AppData/Local'),
    TEMP: join(base, 'Temp'),
  };
  for (const folder of Object.values(folders)) mkdirSync(folder, { recursive: true });
  const path = [dirname(process.execPath), join(SystemRoot, 'system32'), ...(withKeelson ? [installedFolder] : [])];
  return { ...folders, SystemRoot, ComSpec, PATHEXT, USERPROFILE: home, Path: path.join(';') };
}

/** Its path has a space in it, and that of its user's home also a letter beyond ASCII. */
export function windowsProject(context, files = {}) {
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-test-')));
  context.after(() => rmSync(base, { recursive: true, force: true, maxRetries: 5 }));
  const root = join(base, 'My App');
  mkdirSync(root);

  const project = {
    root,
    write(more) {
      for (const [name, text] of Object.entries(more)) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(join(root, name), text);
      }
    },
    read: (name) => readFileSync(join(root, name), 'utf8'),
    has: (name) => existsSync(join(root, name)),
    run(line, { cwd = root, input = '', withKeelson = true } = {}) {
      const env = environmentOf(base, withKeelson);
      const result = spawnSync(line, { shell: true, cwd, input, env, encoding: 'utf8', timeout: 120_000 });
      if (result.status === null) assert.fail(`${line} did not finish: ${result.error?.message ?? result.signal}`);
      return result;
    },
    /** The output of a line that has to succeed. */
    keelson(words, options) {
      const { status, stdout, stderr } = project.run(`keelson ${words}`, options);
      assert.equal(status, 0, `keelson ${words}\n${stdout}${stderr}`);
      return stdout;
    },
    json: (words, options) => JSON.parse(project.keelson(`--json ${words}`, options)),
    /** What the host's installed hook answers. The call names the project as `folder`, and the hook starts there. */
    fire(host, kind, { target, folder = root, ...options } = {}) {
      const { eventName, payload } = callOf(host, kind, folder, target);
      const { line, startsIn } = hookOf(root, host, eventName);
      const cwd = join(folder, startsIn);
      const { status, stdout, stderr } = project.run(line, { ...options, cwd, input: JSON.stringify(payload) });
      assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
      return stdout;
    },
  };
  project.write(files);
  return project;
}

/** The ways in which hosts and shells on Windows write one path. */
export function spellingsOf(path) {
  const forward = path.replaceAll('\\', '/');
  return {
    'as Windows does': path,
    'with forward slashes': forward,
    'with a small drive letter': path[0].toLowerCase() + path.slice(1),
    'in capitals': path.toUpperCase(),
    'as Git Bash does': `/${path[0].toLowerCase()}${forward.slice(2)}`,
  };
}
