// Runs an oracle on another state of the files, away from the user's working tree.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, dirname, join, relative } from 'node:path';
import type { Trees } from '@keelson/change';
import {
  type Checkpoint,
  type Env,
  errorMessage,
  findCheckout,
  git,
  listFiles,
  statOf,
  writablePath,
} from '@keelson/core';
import { bringBelongings } from './belongings.ts';
import { execute, type Limits, type Oracle, type Outcome } from './oracle.ts';

export interface Contents {
  tree: string;
  /** Texts to write over the tree's, by their paths from the project root. */
  texts?: readonly { path: string; text: string }[];
  /** Nested repositories, from the top of the checkout. They are copied as they are now. */
  nested: readonly string[];
}

const PYTHON_PROJECT = /(^|\/)(pyproject\.toml|setup\.py)$/;

/** Builds and tests ask git for the version, the top folder or the list of files. The copy only borrows its objects. */
function makeRepository(top: string, copy: string): void {
  const common = findCheckout(top)?.common;
  const head = git(top, ['rev-parse', '--verify', '-q', 'HEAD'])?.trim();
  const format = `--object-format=${head?.length === 64 ? 'sha256' : 'sha1'}`;
  if (!common || !head || git(copy, ['init', '-q', '--template=', format]) === undefined) return;
  writeFileSync(join(copy, '.git/objects/info/alternates'), `${join(common, 'objects')}\n`);
  writeFileSync(join(copy, '.git/HEAD'), `${head}\n`);
  git(copy, ['read-tree', head]);
}

/** An editable install points at the user's own source, and uv would point it at the copy for good. */
function pythonVariables(root: string, env: Env): Env {
  const sources = listFiles(root)
    .filter((file) => PYTHON_PROJECT.test(file))
    .map((file) => join(root, dirname(file)))
    .map((folder) => (statOf(join(folder, 'src')) ? join(folder, 'src') : folder));
  if (sources.length === 0) return {};
  return { PYTHONPATH: [...sources, env.PYTHONPATH ?? []].flat().join(delimiter), UV_NO_SYNC: '1' };
}

/** The output reads as if the run had been in the project. */
export async function runInCopy(
  { root, env }: Checkpoint,
  trees: Trees,
  { tree, texts = [], nested }: Contents,
  oracle: Oracle,
  limits: Limits,
): Promise<Outcome> {
  const top = findCheckout(root)?.top ?? root;
  const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'keelson-copy-')));
  const copy = join(scratch, basename(top));
  const copyRoot = join(copy, relative(top, root));
  try {
    mkdirSync(copyRoot, { recursive: true });
    const tooLarge = trees.write(tree, copy);
    for (const { path, text } of texts) writeFileSync(join(copyRoot, writablePath(copyRoot, path)), text);
    makeRepository(top, copy);
    const variables = pythonVariables(copyRoot, env);
    bringBelongings(top, copy, [...tooLarge, ...nested, ...trees.leftOut()]);
    const command = oracle.command.replaceAll(join(top, '/'), join(copy, '/'));
    const outcome = await execute({ root: copyRoot, env: { ...env, ...variables } }, { ...oracle, command }, limits);
    return { ...outcome, output: outcome.output.replaceAll(copy, top) };
  } catch (error) {
    return { green: false, output: '', fault: `No copy of the project could be made. ${errorMessage(error)}` };
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
