import { cpSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { checkClaims } from '@keelson/insight';
import { bin, race, repository, run, scratch } from './measure.ts';

export function stack(): void {
  for (const size of [5_000, 50_000]) {
    const files = Array.from({ length: size }, (_, index) => {
      const module = `packages/module-${Math.floor(index / 100)}`;
      return index % 100 === 0
        ? [`${module}/package.json`, '{"scripts": {"test": "vitest"}}']
        : [`${module}/src/${index % 7}/file-${index}.ts`, `export const value = ${index};\n`];
    });
    const root = repository(`tree-${size}`, Object.fromEntries(files));
    console.log(`${size} files in ${size / 100} modules:`);
    race(5, {
      'git ls-files': () => run(root, ['git', 'ls-files']),
      'insight stack': () => run(root, [process.execPath, bin, 'insight', 'stack']),
    });
  }
}

/** Prints the findings in the README of each project under a folder, to be judged one by one. */
export function claims([folder = '.']: string[]): void {
  let checked = 0;
  for (const name of readdirSync(folder)) {
    const root = scratch('claims');
    cpSync(realpathSync(resolve(folder, name)), root, {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
    run(root, ['git', 'init', '-q']);
    const result = checkClaims({ root }, { only: ['/[Rr][Ee][Aa][Dd][Mm][Ee].md'] });
    checked += result.checked;
    for (const { file, line, kind, claim } of result.claims)
      console.log(`${join(name, file)}:${line} ${kind} ${claim}`);
    rmSync(root, { recursive: true });
  }
  console.log(`${checked} READMEs.`);
}
