// A package's built declarations as one text: an ambient module for each file that an entry point reaches.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const SPECIFIER = /(from |import |import\()['"]([^'"]+)['"]/g;
const DOC_COMMENT = /^ *\/\*\*[\s\S]*?\*\/\n/gm;

export const entryName = (packageName, subpath) => posix.join(packageName, subpath);

const declarationFile = (importer, specifier) =>
  posix.join(posix.dirname(importer), specifier).replace(/(\.d)?\.(m?)[jt]s$/, '.d.$2ts');

/** Entry points keep their public names. Other files get a `#`, so that they never clash with one. */
function moduleName({ name, exports }, file) {
  const subpath = Object.keys(exports).find((key) => posix.normalize(exports[key].types) === file);
  return subpath ? entryName(name, subpath) : `${name}#${file.replace(/^dist\/|\.d\.m?ts$/g, '')}`;
}

/** The text of each module, by its name. */
export function modulesOf(manifest) {
  const files = new Set(Object.values(manifest.exports).map(({ types }) => posix.normalize(types)));
  const modules = {};
  // The set grows as imports are found.
  for (const file of files) {
    const source = readFileSync(join(manifest.folder, file), 'utf8').replaceAll('\r\n', '\n');
    modules[moduleName(manifest, file)] = source
      .replace(DOC_COMMENT, '')
      .replace(/^(export )?declare /gm, '$1')
      .replace(SPECIFIER, (_, lead, specifier) => {
        if (!specifier.startsWith('.')) return `${lead}'${specifier}'`;
        const imported = declarationFile(file, specifier);
        files.add(imported);
        return `${lead}'${moduleName(manifest, imported)}'`;
      });
  }
  return modules;
}

export const ambientText = (modules) =>
  Object.entries(modules)
    .map(([name, text]) => `declare module '${name}' {\n${text.replaceAll('    ', '\t')}}\n`)
    .join('\n');
