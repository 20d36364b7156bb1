import { join, posix } from 'node:path';
import {
  applyChanges,
  findRoot,
  formatJson,
  layout,
  listFiles,
  type Profile,
  parseStored,
  readText,
  statOf,
} from '@keelson/core';
import { ecosystems } from './ecosystems.ts';
import { recentAuthors } from './git-log.ts';
import type { Commands, Module, Stack } from './schemas.ts';
import validators from './schemas.ts?validators';
import { FOREIGN, languageOf, lookingAt, type ProjectOptions, textAt, withProgress } from './tree.ts';

const CI = {
  'GitHub Actions': '.github/workflows',
  'GitLab CI': '.gitlab-ci.yml',
  CircleCI: '.circleci',
  Jenkins: 'Jenkinsfile',
  'Azure Pipelines': 'azure-pipelines.yml',
  Buildkite: '.buildkite',
  'Travis CI': '.travis.yml',
  'Bitbucket Pipelines': 'bitbucket-pipelines.yml',
};
const KINDS = ['build', 'test', 'lint'] as const;
const distinct = (items: string[]) => [...new Set(items)].sort();

function moduleAt(root: string, path: string, ecosystem: string, names: string[]): Module {
  const { read, frameworks } = ecosystems[ecosystem] as (typeof ecosystems)[string];
  const isIn = (folder: string) => (name: string) => statOf(join(root, folder, name)) !== undefined;
  const above = (folder: string, wanted: string[]): string | undefined =>
    wanted.find(isIn(folder)) ?? (folder === '.' ? undefined : above(posix.dirname(folder), wanted));
  const text = names
    .map((name) => textAt(root, posix.join(path, name)))
    .join('\n')
    .replace(/^[ \t]*(#|\/\/).*/gm, '');
  const { dependencies, ...module } = read({
    name: names.at(-1) ?? '',
    text,
    has: isIn(path),
    nearest: (...wanted) => above(path, wanted),
  });
  const used = frameworks.split(' ').flatMap((entry) => {
    const [name = '', dependency = name.toLowerCase()] = entry.split('=');
    return (dependencies ? dependencies.includes(dependency) : new RegExp(`\\b${dependency}\\b`, 'i').test(text))
      ? [name]
      : [];
  });
  return { path, ecosystem, ...module, frameworks: used };
}

/** The modules that have a command of this kind, without those inside another that has one too. */
export function outermost(modules: readonly Module[], kind: keyof Commands): Module[] {
  const able = modules.filter(
    ({ commands, path }) =>
      commands[kind] && /^[\w./-]+$/.test(path) && !/(^|\/)(examples?|samples?|docs)(\/|$)/.test(path),
  );
  const keys = new Set(able.map(({ ecosystem, path }) => `${ecosystem} ${path}`));
  const isInside = (ecosystem: string, path: string): boolean =>
    path !== '.' && (keys.has(`${ecosystem} ${posix.dirname(path)}`) || isInside(ecosystem, posix.dirname(path)));
  return able.filter(({ ecosystem, path }) => !isInside(ecosystem, path));
}

/** A task runner at the root has the last word. Otherwise each outermost module runs its own. */
function commandsOf(root: string, modules: readonly Module[]): Commands {
  const runners = [
    ['make', textAt(root, 'Makefile')],
    ['just', textAt(root, 'justfile') || textAt(root, 'Justfile')],
  ] as const;
  const entries = KINDS.map((kind) => {
    const runner = runners.find(([, text]) => new RegExp(`^${kind}\\s*:(?!=)`, 'm').test(text))?.[0];
    const able = outermost(modules, kind);
    const own = able.map(({ path, commands }) =>
      path === '.' ? commands[kind] : `(cd ./${path} && ${commands[kind]})`,
    );
    const workspace = modules.find(
      (module) => module.path === '.' && module.workspace && module.ecosystem === 'node' && !module.commands[kind],
    );
    const all = { pnpm: `pnpm -r run ${kind}`, npm: `npm run ${kind} --workspaces --if-present` }[
      workspace?.packageManager ?? ''
    ];
    const isAllNode = own.length > 0 && able.every(({ ecosystem }) => ecosystem === 'node');
    return [
      kind,
      runner ? `${runner} ${kind}` : (isAllNode && all) || (own.length <= 8 && own.join(' && ')) || undefined,
    ];
  });
  return Object.fromEntries(entries);
}

/** The stack as it is now. Nothing is stored. */
export function findStack(options: ProjectOptions = {}): Stack {
  const looking = lookingAt(options);
  const { root } = looking;
  const used = new Map<string, number>();
  const manifests = new Map<string, string[]>();
  const kinds = Object.entries(ecosystems);
  for (const file of listFiles(root)
    .filter((path) => !FOREIGN.test(path))
    .sort()) {
    const language = languageOf(file);
    if (language) used.set(language, (used.get(language) ?? 0) + 1);
    const name = posix.basename(file);
    const ecosystem = kinds.find(([, { manifest }]) => manifest.test(name))?.[0];
    const key = ecosystem && statOf(join(root, file)) && `${posix.dirname(file)}\0${ecosystem}`;
    if (key) manifests.set(key, [...(manifests.get(key) ?? []), name]);
  }
  const modules: Module[] = [];
  for (const [key, names] of withProgress(looking, 'Reading manifests', [...manifests].sort()))
    modules.push(moduleAt(root, ...(key.split('\0') as [string, string]), names));
  const total = [...used.values()].reduce((sum, files) => sum + files, 0);
  return {
    version: 1,
    languages: [...used]
      .filter(([, files]) => files >= Math.min(10, total / 50))
      .sort((a, b) => b[1] - a[1])
      .map(([language]) => language),
    frameworks: distinct(modules.flatMap(({ frameworks }) => frameworks)),
    packageManagers: distinct(modules.map(({ packageManager }) => packageManager)),
    ci: Object.entries(CI).flatMap(([name, marker]) => (statOf(join(root, marker)) ? [name] : [])),
    commands: commandsOf(root, modules),
    modules,
  };
}

const storedText = (root: string) => readText(join(root, layout.stack), layout.stack, 64 * 1024 * 1024);

/** The stack in `.keelson/stack.json`, if there is one. */
export function storedStack(root: string = findRoot('.')): Stack | undefined {
  const text = storedText(root);
  return text === undefined ? undefined : parseStored<Stack>(text, layout.stack, validators.stack);
}

/** Writes `.keelson/stack.json`, and keeps the keys in it that this version does not know. */
export function storeStack(root: string, stack: Stack): void {
  applyChanges(root, [
    { path: layout.stack, before: storedText(root), after: formatJson({ ...storedStack(root), ...stack }) },
  ]);
}

/** A line for each fact that is new or gone. */
export function driftOf(before: Stack, now: Stack): string[] {
  const facts = ({ languages, frameworks, packageManagers, ci, commands, modules }: Stack) =>
    new Set([
      ...Object.entries({
        language: languages,
        framework: frameworks,
        'package manager': packageManagers,
        CI: ci,
      }).flatMap(([kind, names]) => names.map((name) => `${kind} ${name}`)),
      ...KINDS.flatMap((kind) => (commands[kind] ? [`${kind} command \`${commands[kind]}\``] : [])),
      ...modules.map(({ ecosystem, path }) => `${ecosystem} module ${path}`),
    ]);
  const [old, current] = [facts(before), facts(now)];
  return [
    ...[...current].filter((fact) => !old.has(fact)).map((fact) => `New: ${fact}`),
    ...[...old].filter((fact) => !current.has(fact)).map((fact) => `Gone: ${fact}`),
  ];
}

/** A stricter profile than the default, if the project has CI and several authors. */
export function suggestedProfile(root: string, { ci }: Stack): { profile: Profile; reason: string } | undefined {
  const people = recentAuthors(root).size;
  const hasOwners = ['', '.github/', 'docs/'].some((folder) => statOf(join(root, `${folder}CODEOWNERS`)));
  if (ci.length === 0 || people < 2) return undefined;
  return hasOwners && people >= 10
    ? { profile: 'enterprise', reason: `it has CI, code owners and ${people} recent authors` }
    : { profile: 'startup', reason: `it has CI and ${people} recent authors` };
}
