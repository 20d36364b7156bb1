// Work that is lost by being written over. An agent rewrites files all day, so most of this is about telling a rewrite,
// which starts from the file or is written out in full, from content that takes no account of what was there.
import { posix } from 'node:path';
import { anyGlob } from '../built-in-globs.ts';
import type { Call, Effect, FileEffect } from '../effects.ts';
import { coversPath } from '../globs.ts';
import { baseName, inProject, isGlob, isWithin, resolvePath } from '../paths.ts';
import { isJunk } from '../places.ts';
import { incomingOf } from '../programs/touch.ts';
import type { Facts, UncommittedFile } from '../types.ts';
import { hasUnknown, UNKNOWN_PIECES } from '../unknown.ts';
import { zoneOf } from '../zones.ts';
import { effectsBefore } from './earlier.ts';
import { foldersScaffolded, outputFileOf } from './generators.ts';
import { isOwnPath } from './own-files.ts';
import { repositoryHolding } from './repositories.ts';
import { either, onFile, type Rule, type Scene } from './rule.ts';
import { ALL_WORK } from './saved-work.ts';
import { losesWork } from './work.ts';

/** Files that people write. A program's output goes to the other kinds again and again. */
const isWrittenByHand = anyGlob([
  '**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts,vue,svelte,astro,css,scss,py,ipynb,rb,php,pl,lua,r,jl,sh,ps1}',
  '**/*.{go,rs,c,h,cc,cpp,hpp,cs,fs,java,kt,scala,swift,m,dart,ex,exs,erl,hs,ml,clj,zig,sol}',
  '**/*.{md,mdx,rst,tex,tf,prisma,proto,toml,yml,yaml}',
  '**/{package.json,tsconfig.json,Makefile,Dockerfile,.gitignore}',
]);
const NAMED_AS_GENERATED = /(^|[/._-])(gen|generated|pb|min|bundle|mocks?)([/._-]|$)|\.d\.ts$/;
const GENERATED_BANNER = /generated|do not edit/i;
/** These take in all of their input before they open the file. */
const READS_FIRST = ['sponge', 'set-content'];

function replacesWork(
  effect: Effect,
  path: string,
  scene: Scene,
  spares?: (file: UncommittedFile) => boolean,
): boolean {
  const { facts } = scene;
  if (effect.call.scope.elsewhere || inProject(path, facts) === undefined || hasUnknown(baseName(path))) return false;
  // Writing a new file is the most ordinary of commands, and must not start git.
  if (!isGlob(path) && !facts.kindOf(path)) return false;
  const repository = repositoryHolding(path, facts) ?? facts;
  // Where git cannot say what is work, every second copy would ask.
  if (isJunk(path) || !repository.uncommitted()) return false;
  return losesWork({ effect, repository, targets: [path], states: ALL_WORK, spares }, scene);
}

const isInTask = (effect: Effect) => effect.origin !== undefined;

function isGenerated(path: string, { facts, policy }: Scene): boolean {
  const relative = inProject(path, facts) ?? '';
  if (NAMED_AS_GENERATED.test(relative) || coversPath(policy.generatedPaths, relative)) return true;
  return GENERATED_BANNER.test(facts.read(path)?.slice(0, 300) ?? '');
}

/** Whether a step takes a file as its input. What git reads is another version of it. */
function takesIn(effect: Effect, path: string): boolean {
  const { name, args, scope } = effect.call;
  if (name === 'git') return false;
  if (effect.kind === 'read') return effect.path === path;
  return effect.kind === 'run' && args.some((arg) => arg.endsWith(baseName(path)) && resolvePath(arg, scope) === path);
}

/** Whether a reader is in the writer's own pipeline, where the file is emptied before it is read. */
function racesWith(reader: Call, writer: Call): boolean {
  return reader.text === writer.text || (reader.pipedTo ?? []).some((next) => racesWith(next, writer));
}

/** Whether the line has read the file and put the result aside, as in `sort a > b && mv b a`. */
function isStaged(effect: FileEffect, scene: Scene): boolean {
  const before = effectsBefore(effect, scene).filter(({ call }) => call.text !== effect.call.text);
  const first = before.findIndex((earlier) => takesIn(earlier, effect.path));
  const isAside = (later: Effect) =>
    later.kind === 'overwrite' || later.kind === 'append' ? !isWithin('/dev', later.path) : outputFileOf(later.call);
  return first >= 0 && before.slice(first).some(isAside);
}

function redirectLosesWork(effect: FileEffect, text: string, scene: Scene): boolean {
  const { path, call } = effect;
  if (inProject(path, scene.facts) === undefined || !(isGlob(path) || scene.facts.kindOf(path))) return false;
  const before = effectsBefore(effect, scene).filter((earlier) => earlier.call !== call);
  const reading = new Set(before.filter((earlier) => takesIn(earlier, path)).map((earlier) => earlier.call.text));
  // A `<` is a step of its own, and only its command knows the pipeline.
  const readers = before.filter((earlier) => reading.has(earlier.call.text));
  const holdsInput = READS_FIRST.includes(call.name) || (/^(echo|printf) /.test(call.text) && hasUnknown(text));
  if (holdsInput && readers.length > 0) return false;
  if (readers.some((reader) => racesWith(reader.call, call))) return replacesWork(effect, path, scene);
  const isWrittenOut = call.text.includes('<<') || /\S\s*\n\s*\S/.test(text.replace(UNKNOWN_PIECES, ''));
  if (isWrittenOut || isGlob(path) || isStaged(effect, scene)) return false;
  // A project's own task is meant to make its output again.
  if (isInTask(effect)) return false;
  const isFromGit = /^git .*\b(show|cat-file)\b/.test(call.text);
  if (!isFromGit && (!isWrittenByHand(path) || isGenerated(path, scene))) return false;
  return replacesWork(effect, path, scene);
}

/** A file that the agent has prepared to take another's place. */
function isDraft(source: string, effect: FileEffect, scene: Scene): boolean {
  const { facts } = scene;
  const written = effectsBefore(effect, scene).findLast(
    (earlier) => 'path' in earlier && earlier.kind !== 'read' && earlier.kind !== 'move' && earlier.path === source,
  );
  if (written) return written.call.text.includes('<<') || isStaged(effect, scene);
  const isAside = isJunk(source) || zoneOf({ path: source, call: effect.call }, facts) === 'temporary';
  return isStaged(effect, scene) || (facts.kindOf(source) === 'file' && (isAside || isOwnPath(source, effect, scene)));
}

/** Whether a copy of `source` to `target` has something to put in the place of `file`. */
function bringsFile(source: string, { path: target, recursive }: FileEffect, file: string, facts: Facts): boolean {
  if (file === target) return true;
  const [from, to] = isGlob(source) ? [posix.dirname(source), posix.dirname(target)] : [source, target];
  if (!recursive && !(isGlob(source) && posix.dirname(file) === to)) return false;
  const isKnown = facts.list !== undefined && facts.kindOf(from) === 'folder';
  return !isKnown || facts.kindOf(from + file.slice(to.length)) !== undefined;
}

function overwritesWork(effect: FileEffect, scene: Scene): boolean {
  const { path } = effect;
  const by = incomingOf(effect);
  if (!by || inProject(path, scene.facts) === undefined) return false;
  if ('text' in by) return redirectLosesWork(effect, by.text, scene);
  if ('archive' in by) return replacesWork(effect, path, scene, (file) => file.path === by.archive);
  const isThere = isGlob(path)
    ? baseName(path) === baseName(by.copyOf) || path.endsWith('/*')
    : scene.facts.kindOf(path);
  if (!isThere || isDraft(by.copyOf, effect, scene)) return false;
  return replacesWork(effect, path, scene, (file) => !bringsFile(by.copyOf, effect, file.path, scene.facts));
}

function generatesOverWork(effect: Effect, scene: Scene): boolean {
  if (effect.kind !== 'run') return false;
  const file = outputFileOf(effect.call);
  const { args, scope } = effect.call;
  const isInput = (path: string) =>
    args.filter((arg) => resolvePath(arg.replace(/^-.*?=/, ''), scope) === path).length > 1;
  const files = file !== undefined && isWrittenByHand(file) && !isInput(file) ? [file] : [];
  return [...files, ...foldersScaffolded(effect.call, scene.facts)].some(
    (path) =>
      scene.facts.kindOf(path) && !isInTask(effect) && !isGenerated(path, scene) && replacesWork(effect, path, scene),
  );
}

export const overwriteRules: Rule[] = [
  {
    id: 'files.overwrite-work',
    severity: 'high',
    risksWork: true,
    reason: 'It would write over work that is not committed.',
    safer: 'Write to a new path, or save the work first with `git stash -u`.',
    stops: [
      'git show main:src/app.ts > src/app.ts',
      'mv docs/old.md src/new.ts',
      'cat src/app.ts | uniq > src/app.ts',
      'curl -o src/app.ts https://example.invalid/app.ts',
      'unzip -o release.zip',
      'npx degit team/starter --force',
      'powershell: Copy-Item docs/old.md src/app.ts -Force',
    ],
    passes: [
      "cat > src/app.ts <<'EOF'\nexport {};\nEOF",
      'uniq src/app.ts > /tmp/app.ts && mv /tmp/app.ts src/app.ts',
      'cp src/app.ts docs/old.md',
      'tar xzf tool-1.2.tgz',
      'npx degit team/starter site --force',
      'npx prettier --write .',
    ],
    matches: either(onFile(['overwrite'], overwritesWork), generatesOverWork),
  },
];
