// esbuild makes chunks of whole files, and counts all that an index re-exports as needed by whoever imports it. So an
// import from one of Keelson's packages is led past its built code and its index, to the sources that have the names.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { workspace } from './workspace.js';

const NAMED_FROM = /^(import|export) \{([^}]*)\} from '([^']+)';/gm;
const ALL_FROM = /^export \* from '(\.[^']+)';/gm;

const packageFolders = new Map(
  ['packages', 'adapters']
    .flatMap((group) => readdirSync(join(workspace, group)).map((name) => join(workspace, group, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => [JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).name, folder]),
);

/** The values that a file takes from others: each one's name there, and its name here. */
function namesTakenBy(file) {
  return [...readFileSync(file, 'utf8').matchAll(NAMED_FROM)].flatMap(([, keyword, list, from]) =>
    list
      .replace(/\/\*[\s\S]*?\*\//g, '')
      .split(',')
      .map((item) => item.trim())
      .filter((item) => item && !item.startsWith('type '))
      .map((item) => item.split(' as '))
      .map(([name, here = name]) => ({ keyword, from, name, here })),
  );
}

/** Where an export of `file` is declared. Undefined if that cannot be told. */
function declarationOf(file, wanted) {
  const source = readFileSync(file, 'utf8');
  if (new RegExp(`^export (async )?(function\\*?|const|class) ${wanted}\\b`, 'm').test(source))
    return { file, name: wanted };
  const named = namesTakenBy(file).find(
    ({ keyword, from, here }) => keyword === 'export' && from[0] === '.' && here === wanted,
  );
  if (named) return declarationOf(resolve(dirname(file), named.from), named.name);
  return [...source.matchAll(ALL_FROM)]
    .map(([, from]) => declarationOf(resolve(dirname(file), from), wanted))
    .find(Boolean);
}

function resolveOwn({ path, importer, kind, namespace }) {
  const [scope, name, entry = 'index'] = path.split('/');
  const index = join(packageFolders.get(`${scope}/${name}`) ?? '', `src/${entry}.ts`);
  if (!existsSync(index)) return undefined;
  const isPlain = kind === 'import-statement' && namespace === 'file';
  const names = isPlain ? namesTakenBy(importer).filter(({ from }) => from === path) : [];
  if (names.length === 0) return { path: index };
  const lines = names.map(({ name: wanted }) => {
    const declared = declarationOf(index, wanted) ?? { file: index, name: wanted };
    return `export { ${declared.name} as ${wanted} } from ${JSON.stringify(declared.file)};`;
  });
  // The path goes into the chunk's hash, and so has nothing of this machine in it.
  const unique = `${path} for ${relative(workspace, importer).replaceAll('\\', '/')}`;
  return { path: unique, namespace: 'names', pluginData: [...new Set(lines)].join('\n'), sideEffects: false };
}

export const fromSources = {
  name: 'keelson-from-sources',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^@keelson\// }, resolveOwn);
    esbuild.onLoad({ filter: /./, namespace: 'names' }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: workspace,
    }));
  },
};
