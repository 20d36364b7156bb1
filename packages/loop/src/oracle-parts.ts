// The files and package scripts that an oracle runs. Files that it is only pointed at are the work itself.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fingerprint, parseJson, plainText, statOf } from '@keelson/core';

interface Part {
  name: string;
  /** Undefined if there is no such file. */
  text: string | undefined;
  /** Whether its text is commands that run in the project root, and so can name further parts. */
  isShell: boolean;
}

const MAX_BYTES = 2_000_000;
const BEFORE_PROGRAM = /^(\w+=|-|(exec|env|npx|time)$)/;
const INTERPRETER = /^((ba|z)?sh|node|tsx|python3?|ruby|perl|php|pwsh|source|\.)$/;
const PACKAGE_RUNNER = /^(npm|pnpm|yarn|bun|turbo|composer)$/;
const MANIFEST = /(^|\/)(package|composer)\.json$/;
const TEST_FILE = /[._-](test|spec)\.\w+$/;
const SHELL_SCRIPT = /\.sh$|^[^.]*$/;
const RUNNER_FILES = new Map([
  ['make', ['Makefile', 'GNUmakefile', 'makefile']],
  ['just', ['justfile', 'Justfile']],
  ['rake', ['Rakefile']],
  ['task', ['Taskfile.yml']],
  ['nox', ['noxfile.py']],
]);

/** Undefined for what is missing, no file, or too large to be source. */
export function readSource(root: string, file: string): string | undefined {
  const stats = statOf(join(root, file));
  return stats?.isFile() && stats.size < MAX_BYTES ? plainText(readFileSync(join(root, file), 'utf8')) : undefined;
}

/** The program and operands of each step. This runs in the stop hook, which does not load the shell parser. */
function stepsIn(command: string): string[][] {
  return command.split(/[;&|\n]+/).map((step) =>
    step
      .replace(/['"]/g, '')
      .trim()
      .split(/\s+/)
      .filter((word) => !BEFORE_PROGRAM.test(word)),
  );
}

function filesRunBy(root: string, [program = '', ...operands]: string[]): Part[] {
  const script = INTERPRETER.test(posix.basename(program)) ? operands.slice(0, 1) : [];
  return [program, ...script, ...(RUNNER_FILES.get(program) ?? [])]
    .filter((file) => !TEST_FILE.test(file))
    .map((file) => ({
      name: posix.normalize(file),
      text: readSource(root, file),
      isShell: SHELL_SCRIPT.test(posix.basename(file)),
    }));
}

function scriptsRunBy(root: string, [program = '', ...operands]: string[], manifests: readonly string[]): Part[] {
  if (!PACKAGE_RUNNER.test(program)) return [];
  const names = operands
    .map((word) => (word === 't' ? 'test' : word))
    .flatMap((word) => [word, `pre${word}`, `post${word}`]);
  return manifests.flatMap((manifest) => {
    const { value } = parseJson(readSource(root, manifest) ?? '', manifest);
    const scripts: Record<string, unknown> = Object(Object(value).scripts);
    return names
      .filter((name) => Object.hasOwn(scripts, name))
      .map((name) => ({
        name: `The "${name}" script in ${manifest}`,
        text: String(scripts[name]),
        isShell: !manifest.includes('/'),
      }));
  });
}

/** A hash of each part of the oracle, by its name. `files` are the project's. */
export function partsOf(root: string, oracle: string, files: readonly string[]): Map<string, string> {
  const manifests = files.filter((file) => MANIFEST.test(file));
  const found = new Map<string, string>();
  function follow(command: string): void {
    const parts = stepsIn(command).flatMap((step) => [
      ...filesRunBy(root, step),
      ...scriptsRunBy(root, step, manifests),
    ]);
    for (const { name, text, isShell } of parts) {
      if (text === undefined || found.has(name)) continue;
      found.set(name, fingerprint(text));
      if (isShell) follow(text);
    }
  }
  follow(oracle);
  return found;
}
