// ast-grep has JavaScript and TypeScript built in. The other parsers are libraries, which ship compressed for every
// platform and are unpacked on first use. packages/build/src/parsers.js writes them.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { errorMessage, KeelsonError, readText, statOf, userFolder, writeAtomically } from '@keelson/core';

type AstGrep = typeof import('@ast-grep/napi');

interface Parser {
  name: string;
  /** Of the library, once it is unpacked. */
  sha256: string;
  settings: { extensions: string[]; languageSymbol: string; expandoChar: string };
}

const PLATFORM = `${process.platform}-${process.arch}`;
// Through `dist`, so that the sources find them too.
const PACKED = join(import.meta.dirname, '../dist/parsers', PLATFORM);

let astGrep: AstGrep | undefined;
const usable = new Set<string>();

const hashOf = (bytes: Buffer): string => process.getBuiltinModule('node:crypto').hash('sha256', bytes);

function loadAstGrep(): AstGrep {
  try {
    return createRequire(import.meta.url)('@ast-grep/napi');
  } catch {
    throw new KeelsonError({
      message: `Code cannot be parsed here, because ast-grep's build for ${PLATFORM} does not load.`,
      remedy: 'Install Keelson again on this machine, with its optional dependencies.',
    });
  }
}

function knows({ parse }: AstGrep, grammar: string): boolean {
  try {
    parse(grammar, '');
    return true;
  } catch {
    return false;
  }
}

/** ast-grep aborts the process over a library that the system refuses, as on a `noexec` mount. Node only throws. */
function requireLoadable(library: string): void {
  try {
    process.dlopen({ exports: {} }, library);
  } catch (error) {
    // This is what Node says of a library that did load, and is not an addon.
    if (!errorMessage(error).includes('did not self-register')) throw error;
  }
}

/** Returns the library's path. One that is there already is used only if it is intact. */
function unpack({ name, sha256 }: Parser, folder: string): string {
  const library = resolve(folder, `${name}-${sha256.slice(0, 16)}.so`);
  if (!statOf(library) || hashOf(readFileSync(library)) !== sha256) {
    const bytes = process.getBuiltinModule('node:zlib').gunzipSync(readFileSync(join(PACKED, `${name}.gz`)));
    if (hashOf(bytes) !== sha256) throw new Error(`${name}.gz is damaged`);
    writeAtomically(library, bytes, 0o700);
  }
  requireLoadable(library);
  return library;
}

/** ast-grep heeds only the first registration in a process, so that one has to name every parser. */
function registerFrom(folder: string, { registerDynamicLanguage }: AstGrep, parsers: Parser[]): void {
  const entries = parsers.map((parser) => [parser.name, { ...parser.settings, libraryPath: unpack(parser, folder) }]);
  registerDynamicLanguage(Object.fromEntries(entries));
}

function inTemporaryFolder(work: (folder: string) => void): void {
  const folder = mkdtempSync(join(process.getBuiltinModule('node:os').tmpdir(), 'keelson-parsers-'));
  try {
    work(folder);
  } finally {
    // A library that is loaded needs its file no longer, except on Windows.
    if (process.platform !== 'win32') rmSync(folder, { recursive: true, force: true });
  }
}

function register(loaded: AstGrep, grammar: string): void {
  const index = readText(join(PACKED, 'index.json'));
  if (!index)
    throw new KeelsonError({
      message: `This install of Keelson has no ${grammar} parser for ${PLATFORM}.`,
      remedy: 'There are parsers for Linux and macOS on x64 and arm64, and for Windows on x64.',
    });
  const from = (folder: string) => registerFrom(folder, loaded, JSON.parse(index));
  try {
    from(join(userFolder('cache', process.env), 'parsers'));
  } catch (inCache) {
    try {
      inTemporaryFolder(from);
    } catch {
      throw new KeelsonError({
        message: `The ${grammar} parser could not be unpacked and loaded: ${errorMessage(inCache)}.`,
        remedy: 'Set XDG_CACHE_HOME to a folder that you can write to and run programs from, or install Keelson again.',
      });
    }
  }
}

/** ast-grep, ready for this grammar. Another copy of this package may have made it so already. */
export function parserFor(grammar: string): AstGrep {
  astGrep ??= loadAstGrep();
  if (usable.has(grammar)) return astGrep;
  if (!knows(astGrep, grammar)) register(astGrep, grammar);
  if (!knows(astGrep, grammar))
    throw new KeelsonError({
      message: `The ${grammar} parser cannot be added, because this process has registered other languages with ast-grep.`,
      remedy: `Add "${grammar}" to that call of registerDynamicLanguage.`,
    });
  usable.add(grammar);
  return astGrep;
}
