// Compiles the released declarations beside today's, and gives a sentence for each loss in an export's type.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { API, SymbolFlags } from 'typescript/sync';
import { workspace } from '../helpers.js';
import { typeComparer } from './type-rules.js';

const compilerOptions = {
  target: 'es2023',
  lib: ['es2023'],
  module: 'preserve',
  types: ['node'],
  typeRoots: [join(workspace, 'node_modules/@types')],
  strict: true,
  skipLibCheck: true,
  noEmit: true,
};

// Each side gets a scope of its own, so that both can be in one program.
const scoped = (side, text) => text.replaceAll('@keelson/', `@${side}/`);

function withProgram(sides, work) {
  const folder = mkdtempSync(join(tmpdir(), 'keelson-types-'));
  const api = new API({ cwd: folder });
  try {
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    // As .ts files the declarations are checked too, so a broken import cannot turn into a silent `any`.
    for (const [side, { declarations }] of Object.entries(sides)) {
      writeFileSync(join(folder, `${side}.ts`), scoped(side, Object.values(declarations).join('')));
    }
    const { fileNames, options } = api.parseConfigFile(join(folder, 'tsconfig.json'));
    return work(api.createProgram(fileNames, options));
  } finally {
    api.close();
    rmSync(folder, { recursive: true });
  }
}

// Other people's packages are left unresolved: their types are not Keelson's to keep.
const isForeignModule = ({ text }) => /Cannot find module '(?!@released|@today)/.test(text);
// The compiler writes renamed parameters into declarations, and objects to them only in a .ts file.
const isRenamedParameter = ({ code }) => code === 2842;

function compileErrors(program) {
  return [...program.getSyntacticDiagnostics(), ...program.getSemanticDiagnostics()]
    .filter((error) => !isForeignModule(error) && !isRenamedParameter(error))
    .map(({ code, text }) => `error TS${code}: ${text}`);
}

function exportsOf(checker, entry) {
  const module = checker.getAmbientModules().find(({ name }) => name === `"${entry}"`);
  const target = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  return new Map((module ? checker.getExportsOfModule(module) : []).map((symbol) => [symbol.name, target(symbol)]));
}

function exportBreaks(checker, breaks, released, today) {
  const meaning = released.flags & SymbolFlags.Value ? SymbolFlags.Value : SymbolFlags.Type;
  if (!(today?.flags & meaning)) return [' is gone'];
  if (meaning === SymbolFlags.Value) {
    // A constant may change, as long as its type stays.
    const typeOf = (symbol) => checker.getBaseTypeOfLiteralType(checker.getTypeOfSymbol(symbol));
    return breaks(typeOf(released), typeOf(today), 'output');
  }
  // A type has to hold one way or the other. The functions that use it decide which ways it must.
  const types = [released, today].map((symbol) => checker.getDeclaredTypeOfSymbol(symbol));
  return breaks(...types, 'input').length === 0 ? [] : breaks(...types, 'output');
}

export const typeBreaks = (released, today) =>
  withProgram({ released, today }, (program) => {
    const { checker } = program.getProject();
    const breaks = typeComparer(checker);
    const found = Object.keys(released.exports).flatMap((entry) => {
      const [before, now] = ['released', 'today'].map((side) => exportsOf(checker, scoped(side, entry)));
      return [...before].flatMap(([name, symbol]) =>
        exportBreaks(checker, breaks, symbol, now.get(name)).map((sentence) => `${entry} ${name}${sentence}`),
      );
    });
    return [...new Set([...compileErrors(program), ...found])];
  });
