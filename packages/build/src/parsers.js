// ast-grep's language packages hold 26 MB of C sources and binaries. Only the binaries are shipped, compressed.
// packages/syntax/src/parsers.ts reads what is written here.
import { hash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { gzipSync } from 'fflate';

const syntax = join(import.meta.dirname, '../../syntax');
const load = createRequire(join(syntax, 'package.json'));

/** Each grammar is under the MIT licence, whose notice ast-grep's packages leave out. */
const GRAMMARS = [
  { name: 'go', copyright: '2014 Max Brunsfeld' },
  { name: 'java', copyright: '2017 Ayman Nadeem' },
  { name: 'python', copyright: '2016 Max Brunsfeld' },
  { name: 'rust', copyright: '2017 Maxim Sokolov' },
];

/** Node's name for each platform, with ast-grep's. */
const PLATFORMS = {
  'darwin-arm64': 'macOS-ARM64',
  'darwin-x64': 'macOS-X64',
  'linux-arm64': 'Linux-ARM64',
  'linux-x64': 'Linux-X64',
  'win32-x64': 'Windows-X64',
};

const fileOf = (name, path) => readFileSync(join(dirname(load.resolve(`@ast-grep/lang-${name}`)), path));

function writeParser(folder, name, prebuild) {
  const binary = fileOf(name, `prebuilds/prebuild-${prebuild}/parser.so`);
  writeFileSync(join(folder, `${name}.gz`), gzipSync(binary, { mtime: 0 }));
  const { extensions, languageSymbol, expandoChar } = load(`@ast-grep/lang-${name}`);
  return { name, sha256: hash('sha256', binary), settings: { extensions, languageSymbol, expandoChar } };
}

function licenceOf({ name, copyright }) {
  const source = `${name}.gz is tree-sitter-${name}, Copyright (c) ${copyright}, as built for @ast-grep/lang-${name}.`;
  return `${source}\nBoth are under these terms.\n\n${fileOf(name, 'LICENSE')}`;
}

/** Writes `parsers/` in the syntax package's built code: a folder for each platform, and the licences. */
export function writeParsers() {
  const parsers = join(syntax, 'dist/parsers');
  for (const [platform, prebuild] of Object.entries(PLATFORMS)) {
    const folder = join(parsers, platform);
    mkdirSync(folder, { recursive: true });
    const index = GRAMMARS.map(({ name }) => writeParser(folder, name, prebuild));
    writeFileSync(join(folder, 'index.json'), JSON.stringify(index));
  }
  writeFileSync(join(parsers, 'LICENSES'), GRAMMARS.map(licenceOf).join('\n\n'));
}

/** A command that is built whole has the syntax package's code inside it, and needs the parsers beside that. */
export function copyParsers(outDir) {
  cpSync(join(syntax, 'dist/parsers'), join(outDir, 'parsers'), { recursive: true });
}
