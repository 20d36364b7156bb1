// A new version of a linter, or a new deprecation, brings new complaints.
// To silence those gives up nothing that was enforced before.
import { posix } from 'node:path';
import type { ChangedFile } from '@keelson/change';
import { oneOf } from './entry.ts';

const pinsVersions = oneOf(`package.json pyproject.toml requirements-dev.txt .pre-commit-config.yaml pom.xml
  build.gradle build.gradle.kts libs.versions.toml rust-toolchain.toml`);
const LINTER = /\b(eslint|xo|biome|ruff|flake8|pylint|golangci|clippy|checkstyle|error_?prone|pmd|spotbugs)(?![a-z])/i;
const VERSION = /\d\.\d/;
/** Maven and pre-commit give the version on the line after the name. */
const ONLY_A_VERSION = /^\s*(<version>|rev:)/;

export const isLinter = (tool: string): boolean => LINTER.test(tool);

function linterVersions(text: string): string[] {
  const lines = text.split('\n');
  const named = lines.map((line, at) => (ONLY_A_VERSION.test(line) ? `${lines[at - 1]} ${line}` : line));
  return named
    .filter((line) => LINTER.test(line) && VERSION.test(line))
    .flatMap((line) => line.match(/\b\d+(\.\d+)+/g) ?? []);
}

/** Whoever deprecates something has to silence the warning where it is still used. */
export function deprecates(files: readonly ChangedFile[]): boolean {
  const marks = (text = '') => text.match(/(@|#\[)deprecated\b|\/\/ Deprecated:/gi)?.length ?? 0;
  return files.some(({ before, after }) => marks(after) > marks(before));
}

export function upgradesLinter(files: readonly ChangedFile[]): boolean {
  return files.some(({ path, before = '', after = '' }) => {
    if (!pinsVersions(posix.basename(path))) return false;
    const old = new Set(linterVersions(before));
    return old.size > 0 && linterVersions(after).some((version) => !old.has(version));
  });
}
