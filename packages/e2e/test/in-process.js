// The command line, run inside the test's own process. A new process spends most of its time loading and compiling.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const bundle = join(import.meta.dirname, '../../bundle');
const { version } = JSON.parse(readFileSync(join(bundle, 'package.json'), 'utf8'));

// In place, because `os.homedir` and child processes read the real environment.
function replaceEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

let isInside = false;

/** Runs `work` in a project's folder and with its variables alone, so that not even git sees the real home. */
export async function inside({ root, env }, work) {
  if (isInside) throw new Error('A process has one folder and one environment. Await each command before the next.');
  const outside = { cwd: process.cwd(), env: { ...process.env } };
  process.chdir(root);
  isInside = true;
  replaceEnvironment(env);
  try {
    return await work();
  } finally {
    isInside = false;
    replaceEnvironment(outside.env);
    process.chdir(outside.cwd);
  }
}

/** Holds back what is written to a stream. The function returned ends that, and gives the text as `project.run` would. */
function capture(stream) {
  const { write } = stream;
  const listeners = stream.listeners('error');
  let text = '';
  stream.write = (chunk) => {
    text += chunk;
    return true;
  };
  return () => {
    stream.write = write;
    for (const listener of stream.listeners('error')) if (!listeners.includes(listener)) stream.off('error', listener);
    return text.replace(/\n$/, '');
  };
}

/** Runs `keelson <args>` as the bundle's executable does. It has no stdin, and only one can run at a time. */
export async function runInProcess(project, args) {
  const [{ main }, { adapters }] = await Promise.all([import('@keelson/cli'), import('@keelson/bundle')]);
  const folder = join(bundle, 'dist');
  const { argv } = process;
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  const run = {};
  process.argv = [process.execPath, join(folder, 'bin.js'), ...args];
  try {
    await inside(project, () => main({ command: 'keelson', version, folder, adapters, knownHosts: adapters }));
  } finally {
    Object.assign(run, { exitCode: process.exitCode ?? 0, stdout: stdout(), stderr: stderr() });
    Object.assign(process, { argv, exitCode: undefined });
  }
  return run;
}
