// Which files a tool would make again. What is not named here is kept, since a wrong guess would lose it.

/** Never a person's work, whether or not git ignores them. */
const DEPENDENCIES = new Set([
  ...['node_modules', 'bower_components', '.pnpm-store', '.venv', '__pycache__', '.tox', '.nox', '.eggs'],
  ...['.pytest_cache', '.mypy_cache', '.ruff_cache', '.hypothesis', '.gradle', '.dart_tool', '.terragrunt-cache'],
  ...['.next', '.nuxt', '.svelte-kit', '.turbo', '.parcel-cache', '.angular', '.vite', '.astro', '.docusaurus'],
  ...['.nyc_output', '.sass-cache', '.zig-cache', '.stack-work', '.direnv', 'CMakeFiles', 'DerivedData'],
]);

/** Made by tools where git ignores them. */
const OUTPUT_FOLDERS = new Set([
  ...['dist', 'build', '_build', '.build', 'out', '.output', 'target', 'obj', '_site', 'zig-out', 'cdk.out'],
  ...['venv', 'vendor', 'deps', 'Pods', 'site-packages', '.terraform', '.serverless', '.expo', '.yarn', '.nx'],
  ...['coverage', 'htmlcov', 'test-results', 'playwright-report', 'storybook-static'],
  ...['cache', '.cache', 'caches', 'log', 'logs'],
]);
const OUTPUT_FOLDER_PATTERN = /^cmake-build-|^bazel-|\.egg-info$/;

const OUTPUT_FILES = new Set(['.DS_Store', 'Thumbs.db', '.eslintcache', '.coverage', 'nohup.out', 'coverage.out']);
const OUTPUT_ENDINGS = /\.(log|pid|py[co]|o|a|so|dylib|dll|exe|class|tsbuildinfo|sw[op])$|-shm$/;

/** Worth keeping even among build output. */
const PRECIOUS_NAMES = /^\.env($|\.)|\.(db|sqlite3?|duckdb)(-wal|-journal)?$|\.(pem|key|p12|jks|keystore|tfstate)$/i;

const isOutputFolder = (name: string): boolean => OUTPUT_FOLDERS.has(name) || OUTPUT_FOLDER_PATTERN.test(name);

/** The folder of dependencies that holds a path, with a slash at its end. Keelson's own working files count too. */
export function dependencyFolderOf(path: string): string | undefined {
  const folders = path.split('/').slice(0, -1);
  const isOwn = (name: string, index: number) =>
    name === STAGING_FOLDER || (name === 'local' && folders[index - 1] === '.keelson');
  const last = folders.findIndex((name, index) => DEPENDENCIES.has(name) || isOwn(name, index));
  return last < 0 ? undefined : `${folders.slice(0, last + 1).join('/')}/`;
}

/** Where an undo prepares its files. */
export const STAGING_FOLDER = '.keelson-undo';

/**
 * For a path that git ignores. A folder's has a slash at its end. An output folder is not regenerable itself, so that
 * it is opened, and a database that lies directly in it is found.
 */
export function isRegenerable(path: string): boolean {
  if (dependencyFolderOf(path)) return true;
  const parts = path.split('/');
  const name = parts.pop() ?? '';
  if (name === '') return parts.slice(0, -1).some(isOutputFolder);
  if (PRECIOUS_NAMES.test(name)) return false;
  return parts.some(isOutputFolder) || OUTPUT_FILES.has(name) || OUTPUT_ENDINGS.test(name);
}
