// What kind of thing a path names.
import { anyGlob, anyName } from './built-in-globs.ts';

/** Made by tools wherever it is found, and made again when it is missing. */
export const isRegenerable = anyName([
  // JavaScript
  ...['node_modules', 'bower_components', '.next', '.nuxt', '.svelte-kit', '.turbo', '.parcel-cache', '.angular'],
  ...['.vite', '.expo', '.docusaurus', '.nyc_output', '.sass-cache', '.eslintcache', '*.tsbuildinfo'],
  ...['storybook-static', 'playwright-report', 'test-results', '.astro', '.jekyll-cache'],
  // Python
  ...['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.tox', '.nox', '.venv', 'venv', '*.egg-info'],
  ...['.eggs', '.ipynb_checkpoints', 'htmlcov', '.coverage', '*.pyc', '*.pyo', '.hypothesis'],
  // Compiled languages
  ...['.gradle', '.dart_tool', 'DerivedData', 'Pods', 'cmake-build-*', 'CMakeFiles', 'CMakeCache.txt'],
  ...['*.o', '*.class', '.stack-work', 'dist-newstyle', '.zig-cache', 'zig-out', 'elm-stuff', 'vendor/bundle'],
  // Infrastructure
  ...['.terraform', '.terragrunt-cache', '.serverless', 'cdk.out'],
  // Systems
  ...['.DS_Store', 'Thumbs.db'],
]);

const isLeftover = anyName([
  'nohup.out',
  '*.obj',
  '*.tmp',
  '*.temp',
  '*.swp',
  '*.orig',
  '*.rej',
  '*.bak',
  '*.pid',
  '*~',
]);

/** Of no worth in a project. Elsewhere, a `.bak` may be the only copy of something. */
export const isJunk = (path: string): boolean => isRegenerable(path) || isLeftover(path);

const isUsuallyOutput = anyName([
  ...['dist', 'build', '_build', '.build', '_site', 'out', '.output', 'target', 'obj', '*.tgz', '*.whl'],
  ...['coverage', 'tmp', '.tmp', 'temp', '.cache', 'logs', '*.log'],
]);

/** Junk, or what is usually output but sometimes a folder of source. */
export const isOutput = (path: string): boolean => isJunk(path) || isUsuallyOutput(path);

/** Written by a package manager, to pin versions. */
export const isLockfile = anyGlob([
  '**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,bun.lockb,go.sum,packages.lock.json}',
  '**/{yarn,bun,deno,cargo,poetry,uv,pdm,pipfile,gemfile,composer,podfile,pubspec,mix,flake}.lock',
]);

/** Outside the project, and filled again by whatever needs it. */
export const isCache = anyGlob([
  '**/{.cache,Library/Caches,DerivedData,__pycache__,.DS_Store,*.pyc}/**',
  '**/{.npm,npm-cache,.pnpm-store,pnpm/store,.yarn/cache,.yarn/berry/cache}/**',
  '**/{.gradle/caches,.gradle/daemon,.m2/repository}/**',
  '**/{.cargo/registry,.cargo/git,.nuget/packages,go/pkg/mod,.pub-cache}/**',
  '**/{.ccache,.node-gyp,.electron-gyp,.ivy2,.sbt/boot,.gradle/wrapper,.m2/wrapper,.cocoapods/repos}/**',
  '**/{.cabal/packages,.hex/packages,.rustup/downloads,.rustup/tmp,.conda/pkgs,*conda3/pkgs,miniforge3/pkgs}/**',
  '**/{Xcode/*DeviceSupport,CoreSimulator/Caches,.local/share/virtualenvs}/**',
  // A folder that a tool calls its cache, among its settings.
  '{/home/*,/Users/*,/root}/.*/**/{cache,caches,*-cache,*_cache}/**',
  '**/{AppData,Application Support}/**/{cache,caches,*-cache,CachedData}/**',
  '/var/{cache,lib/apt/lists}/*/**',
]);

export const isDevice = anyGlob([
  '/dev/{sd,hd,vd,xvd,nvme,mmcblk,disk,rdisk,md,dm-,mapper/,loop,nbd,mem,kmem,vg}*/**',
  '/{,.}PhysicalDrive*/**',
]);

export const isStream = (path: string): boolean => /^\/dev\/(null|zero|std\w+|tty\w*|(fd|tcp|udp)\/.*)$/i.test(path);
const isInTempFolder = anyGlob([
  '/dev/shm/*/**',
  '{,/private}{/tmp,/var/tmp,/var/folders}/*/**',
  '[a-z]:{,/Windows,/Users/*/AppData/Local}/{tmp,temp}/*/**',
]);

/** Holds nothing that lasts, on any machine. */
export const isScratch = (path: string): boolean => isStream(path) || isInTempFolder(path);

export const isSystem = anyGlob([
  '{,/private}/{etc,usr,bin,sbin,lib*,boot,sys,proc,System}/**',
  '[a-z]:/{Windows,Program Files*}/**',
]);

/** One wrong line in it, and the machine is lost. */
export const isVital = (path: string): boolean =>
  /^(\/private)?\/etc\/(passwd|shadow|group|sudoers|fstab)|^\/proc\/sysrq-trigger/.test(path);
