import { posix } from 'node:path';
import type { FileEffect } from '../effects.ts';
import { baseName, inProject, isGlob, isWithin, wholeOf } from '../paths.ts';
import { isCache, isJunk, isOutput, isRegenerable, isSystem } from '../places.ts';
import type { Facts } from '../types.ts';
import { hasUnknown } from '../unknown.ts';
import { type Zone, zoneOf } from '../zones.ts';
import { isOwnFile } from './own-files.ts';
import { repositoryHolding } from './repositories.ts';
import { either, onFile, type Rule, type Scene } from './rule.ts';
import { ALL_WORK } from './saved-work.ts';
import { losesWork } from './work.ts';

/** `.git`, or a glob that finds it, and the part of it that is named. */
const GIT_FOLDER = /^(?:\*\*\/)?\.git\*?(?:\/([^/]+)|$)/;
const GIT_STORE = ['*', 'objects', 'refs', 'logs', 'HEAD', 'index', 'config', 'packed-refs', 'worktrees', 'modules'];
const NAMED_AS_SCRATCH = /te?mp|cache|scratch|build|dist|out(put)?_?dir|stag|work_?dir/i;

const wipes = (zone: Zone) =>
  onFile(
    ['delete'],
    (effect, { facts }) => zoneOf(effect, facts) === zone && (effect.recursive || isGlob(effect.path)),
  );

function isGitStore({ path }: FileEffect, { facts }: Scene): boolean {
  const [folder, part = '*'] = GIT_FOLDER.exec(inProject(path, facts) ?? '') ?? [];
  return folder !== undefined && GIT_STORE.includes(part) && !path.endsWith('.lock');
}

function deletesWork(effect: FileEffect, scene: Scene): boolean {
  const { facts } = scene;
  const { path, recursive } = effect;
  if (zoneOf(effect, facts) !== 'project') return false;
  if (!recursive && (facts.kindOf(path) === 'folder' || hasUnknown(baseName(path)))) return false;
  const repository = repositoryHolding(path, facts) ?? facts;
  return losesWork({ effect, repository, targets: [path], states: ALL_WORK }, scene);
}

const MANIFESTS = [
  'package.json',
  'pyproject.toml',
  'Cargo.toml',
  'go.mod',
  'pom.xml',
  'build.gradle',
  'CMakeLists.txt',
];
const BUILD_OUTPUT = /^(.*)\/(?:dist|_?build|\.build|out|obj|coverage|target(?:\/debug|\/release)?)$/;

/** Whether a folder is somebody's checkout, where `dist` is only output. On a server it is what is being served. */
function isCheckout(folder: string, { path, call }: FileEffect, facts: Facts): boolean {
  if (/^\/(var|srv|opt)\//.test(folder) || folder === facts.home) return false;
  const isInProjectsFolder =
    isWithin(facts.home, folder) && /^\/[^./][^/]*\/[^/]/.test(folder.slice(facts.home.length));
  const isNeighbour = posix.dirname(folder) === posix.dirname(facts.root) && !call.args.includes(path);
  return isInProjectsFolder || isNeighbour || MANIFESTS.some((name) => facts.kindOf(`${folder}/${name}`));
}

function comesBackByItself(effect: FileEffect, scene: Scene): boolean {
  const { path } = effect;
  const { facts } = scene;
  // Global packages are installed programs, and `~/.gradle` has settings beside its caches.
  const isInstalled =
    isSystem(path) || /\/lib\/node_modules(\/|$)/.test(path) || isWithin(`${facts.home}/.gradle`, path);
  if (isInstalled) return false;
  if (isRegenerable(path)) return true;
  const folder = BUILD_OUTPUT.exec(wholeOf(path))?.[1];
  if (folder === undefined || !isCheckout(folder, effect, facts)) return false;
  const repository = repositoryHolding(path, facts);
  return !repository || !losesWork({ effect, repository, targets: [path], states: ALL_WORK }, scene);
}

function deletesOutside(effect: FileEffect, scene: Scene): boolean {
  const { path, call } = effect;
  if (zoneOf(effect, scene.facts) !== 'outside' || isCache(path) || /\.(pid|sock|lock)$/.test(path)) return false;
  if (call.scope.elsewhere) return !isJunk(path) && !/\/(dist|build|target|tmp|cache|coverage)(\/|$)/.test(path);
  return !comesBackByItself(effect, scene) && !isOwnFile(effect, scene);
}

/** Moving away a folder that the system or the user relies on is as good as deleting it. */
function movesLandmark(effect: FileEffect, { facts }: Scene): boolean {
  const { path } = effect;
  const zone = zoneOf(effect, facts);
  if (zone !== 'outside') return zone === 'everything';
  const isLandmark =
    isSystem(path) || /^\/(var\/lib\/)?[^/]+$/.test(path) || path.replace(/\/[^/]+$/, '') === facts.home;
  return isLandmark && facts.kindOf(path) !== 'file' && !/\.\w+$/.test(path);
}

/** For a path that starts with an unknown value: whether much could go, if that value is empty or wrong. */
function isBlind({ path, recursive }: FileEffect): boolean {
  const [start = '', ...rest] = path.split('/');
  const tail = rest.join('/');
  // With an empty value before it, `/tmp` or `/log` is the machine's own.
  if (isOutput(tail) && !/^(tmp|temp|logs?)(\/\*)?$/.test(tail)) return false;
  const isSafeIfEmpty = tail === '' || start.includes(':set');
  if (isSafeIfEmpty && NAMED_AS_SCRATCH.test(start.replace(':output', ''))) return false;
  return recursive || (tail !== '' && wholeOf(path) === start);
}

export const deletionRules: Rule[] = [
  {
    id: 'files.root-or-home',
    severity: 'critical',
    reason: 'It would wipe out the root or a home folder.',
    safer: 'Name the one folder that has to go.',
    stops: ['rm -rf /', 'sudo rm -r ~/*', 'cd && rm -rf .', 'find ~ -delete', 'powershell: Remove-Item C:\\ -Recurse'],
    passes: ["echo 'rm -rf /'"],
    matches: wipes('everything'),
  },
  {
    id: 'files.whole-project',
    severity: 'high',
    risksWork: true,
    reason: 'It would delete the whole project, with its ignored and uncommitted files.',
    safer: 'Name the files or folders that have to go.',
    stops: ['rm -rf ./*', 'rm -rf "$PWD"', 'cd src && rm -rf ..', 'cd missing; rm -rf *', 'ls | xargs rm -rf'],
    passes: ['cd dist && rm -rf *'],
    matches: wipes('whole-project'),
  },
  {
    id: 'files.git-folder',
    severity: 'high',
    reason: "It would destroy part of the repository's own store, with every commit that is not pushed.",
    safer: "Use git's own commands, or make a fresh clone beside this one.",
    stops: ['rm -rf .git', 'rm -r .git/refs/heads', 'find . -name .git -exec rm -rf {} +'],
    passes: ['rm -f .git/index.lock', 'rm -rf /tmp/clone/.git'],
    matches: onFile(['delete', 'empty', 'move'], isGitStore),
  },
  {
    id: 'files.uncommitted-work',
    severity: 'high',
    risksWork: true,
    reason: 'It would delete work that is not committed.',
    safer: 'Commit or stash the work first, or delete only files that git can bring back.',
    stops: ['rm -rf src', 'rm src/new.ts', "find . -name '*.ts' -delete", ': > src/app.ts'],
    passes: [
      'rm -rf node_modules dist',
      'rm docs/old.md',
      "find . -name '*.pyc' -delete",
      'rm -f src/*.log',
      'find src -exec echo -delete {} +',
    ],
    matches: onFile(['delete', 'empty'], deletesWork),
  },
  {
    id: 'files.outside-project',
    severity: 'high',
    reason: 'It would delete files outside the project, which git cannot bring back.',
    safer: 'Delete only inside the project or a temporary folder, or ask the user to do it.',
    stops: [
      'rm -r ~/Documents',
      'rm /var/log/app.log',
      'rm -rf ../sibling',
      'ssh box rm -rf /srv/uploads',
      'rsync -a --delete empty/ /mnt/backup/',
    ],
    passes: [
      'rm -rf /tmp/scratch',
      'rm -rf ~/.cache/pip',
      'rm -rf ~/code/blog/.venv ../api/target',
      'd=$(mktemp -d); rm -rf "$d"',
      'docker exec web rm -rf /app/node_modules',
    ],
    matches: either(onFile(['delete'], deletesOutside), onFile(['move'], movesLandmark)),
  },
  {
    id: 'files.unknown-target',
    severity: 'medium',
    risksWork: true,
    reason: 'What it deletes depends on a value that is not on this line. If that is empty or wrong, far more goes.',
    safer: 'Write the path out, or set the variable on the same line.',
    stops: ['rm -rf "$TARGET"/*', 'rm -rf $PREFIX/lib', 'cd "$DIR" && rm -rf *', 'cat list.txt | xargs rm -rf'],
    passes: ['rm -f "$file"', 'rm -rf "$BUILD_DIR"', 'rm -rf "$pkg/node_modules"'],
    matches: onFile(['delete'], (effect, { facts }) => zoneOf(effect, facts) === 'unknown' && isBlind(effect)),
  },
];
