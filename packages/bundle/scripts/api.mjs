// The API reference, read from the built declarations and their doc comments.
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { API, SymbolFlags } from 'typescript/sync';
import { code, page, table } from './markdown.mjs';

const GROUPS = {
  'Build on': ['install', 'guard-project', 'guard', 'checkpoints', 'rules', 'memory', 'boot', 'bridge', 'loop'],
  'Add a host': ['adapter-kit', 'testkit'],
};

// These serve Keelson's own hook, and are no way in for a program.
const INTERNAL = [
  '@keelson/install/runtime',
  '@keelson/guard-project/hook',
  '@keelson/checkpoints/hook',
  '@keelson/checkpoints/report',
];

function packageNamed(name) {
  const folder = join(import.meta.dirname, '../..', name);
  return { folder, manifest: JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) };
}

const entriesOf = ({ folder, manifest }) =>
  Object.entries(manifest.exports).map(([subpath, { types }]) => ({
    name: posix.join(manifest.name, subpath),
    file: join(folder, types),
  }));

/** A symbol, then each one that it re-exports, down to the declaration. */
function aliasChain(checker, symbol) {
  const next = symbol.flags & SymbolFlags.Alias ? checker.getImmediateAliasedSymbol(symbol) : undefined;
  return next ? [symbol, ...aliasChain(checker, next)] : [symbol];
}

// The mark is often on the whole `export { … } from` statement, where the checker does not look.
function isDeprecated(checker, symbol) {
  if (symbol.getJsDocTags(checker).some(({ name }) => name === 'deprecated')) return true;
  const statement = symbol.flags & SymbolFlags.Alias ? symbol.declarations[0]?.resolve().parent.parent : undefined;
  return Boolean(statement?.jsDoc?.some(({ tags = [] }) => tags.some(({ tagName }) => tagName.text === 'deprecated')));
}

function firstSentence(comment) {
  const [sentence] = comment.replace(/\s+/g, ' ').split(/(?<=\.) (?=[A-Z`])/);
  return sentence.trim();
}

/** A name for a destructured parameter, which has none of its own. */
function nameOfType(type) {
  const name = type?.typeName?.text ?? '';
  if (/^(Pick|Omit|Partial)$/.test(name)) return nameOfType(type.typeArguments[0]);
  return name === '' || name.endsWith('Options') ? 'options' : name[0].toLowerCase() + name.slice(1);
}

function parameterOf(symbol) {
  const { name, type, questionToken, dotDotDotToken } = symbol.valueDeclaration.resolve();
  const label = name.text ?? nameOfType(type);
  return `${dotDotDotToken ? '...' : ''}${label}${questionToken ? '?' : ''}`;
}

/** A function with its parameters' names, and anything else by its name alone. */
function usageOf(checker, name, symbol) {
  const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
  if (!signature) return name;
  const isAsync = checker.getReturnTypeOfSignature(signature).getSymbol()?.name === 'Promise';
  return `${isAsync ? 'await ' : ''}${name}(${signature.getParameters().map(parameterOf).join(', ')})`;
}

function entrySection(program, entry) {
  const { checker } = program.getProject();
  const source = program.getSourceFile(entry.file);
  if (!source) throw new Error(`${entry.name} is not built.`);
  const values = [];
  const types = [];
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source));
  for (const symbol of exported.toSorted((a, b) => a.name.localeCompare(b.name, 'en'))) {
    const chain = aliasChain(checker, symbol);
    if (chain.some((link) => isDeprecated(checker, link))) continue;
    const declared = chain.at(-1);
    if (declared.flags & SymbolFlags.Value) {
      const summary = firstSentence(declared.getDocumentationComment(checker));
      values.push([code(usageOf(checker, symbol.name, declared)), summary]);
    } else types.push(code(symbol.name));
  }
  if (values.length + types.length === 0) return [];
  return [`### ${entry.name}`, table(['Export', ''], values), types.length > 0 && `Types: ${types.join(', ')}.`];
}

export function apiReference() {
  const groups = Object.entries(GROUPS).map(([title, names]) => ({
    title,
    entries: names
      .map(packageNamed)
      .flatMap(entriesOf)
      .filter(({ name }) => !INTERNAL.includes(name)),
  }));
  const api = new API({ cwd: import.meta.dirname });
  try {
    const { options } = api.parseConfigFile(join(import.meta.dirname, '../tsconfig.json'));
    const files = groups.flatMap(({ entries }) => entries.map(({ file }) => file));
    const program = api.createProgram(files, options);
    return page(
      'API',
      "Each package's README has an example, and its declarations have the options. Deprecated exports are left out.",
      ...groups.flatMap(({ title, entries }) => [
        `## ${title}`,
        ...entries.flatMap((entry) => entrySection(program, entry)),
      ]),
    );
  } finally {
    api.close();
  }
}
