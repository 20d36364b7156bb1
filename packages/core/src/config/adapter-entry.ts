// Finds the entry file of a third-party adapter. `import.meta.resolve` cannot start from another folder, so this asks
// `require`, and reads `exports` itself for a package that can only be imported.
import { join } from 'node:path';
import { exports as exportedFiles } from 'resolve.exports';
import { readText } from '../files/disk.ts';
import { KeelsonError } from '../problems.ts';
import { pinOf } from './trust.ts';

function importedFile(resolver: NodeJS.Require, name: string): string {
  const packageName = name.split('/', name.startsWith('@') ? 2 : 1).join('/');
  for (const modules of resolver.resolve.paths(name) ?? []) {
    const manifest = readText(join(modules, packageName, 'package.json'));
    if (manifest === undefined) continue;
    const [file] = exportedFiles(JSON.parse(manifest), `.${name.slice(packageName.length)}`) ?? [];
    if (file) return resolver.resolve(join(modules, packageName, file));
    break;
  }
  throw new Error(`Nothing exports ${name}.`);
}

function entryFile(from: string, name: string): string {
  const resolver = process.getBuiltinModule('node:module').createRequire(from);
  try {
    return resolver.resolve(name);
  } catch {
    return importedFile(resolver, name);
  }
}

/** The file that `name`, a path or a package, means in the config file `from`, with the hash that trust pins. */
export function adapterEntry(from: string, name: string): { name: string; path: string; sha256: string } {
  try {
    const path = entryFile(from, name);
    return { name, path, sha256: pinOf(readText(path)) };
  } catch {
    throw new KeelsonError({
      message: `The adapter "${name}" was not found.`,
      remedy: 'Install it, or correct "adapters" in the config.',
    });
  }
}
