// Checks what rules, memory and docs say against the repository. A doubtful case is left alone.
import { join, posix } from 'node:path';
import { globMatcher, layout, statOf } from '@keelson/core';
import { FOREIGN, type Looking, textAt, withProgress } from '../tree.ts';
import { anchorKey, type Mention, mentionsIn } from './mentions.ts';
import { isProse, openRepository, type Repository } from './repository.ts';

export interface Claim {
  file: string;
  line: number;
  kind: 'path' | 'script' | 'link' | 'symbol' | 'version';
  claim: string;
  message: string;
}

/** `path` and `symbol` are for checks that are cheaper for all suspects at once. */
type Suspect = Pick<Claim, 'kind' | 'claim' | 'message'> & { path?: string; symbol?: string; needsHistory?: boolean };

const ABOUT_THE_PAST =
  /(^|\/)(change(log|s)|history|news|release[_-]?notes|upgrad\w+|migrat\w+)[^/]*$|(^|\/)(adrs?|\.changeset|changelogs?)\//i;
const NOT_A_CLAIM =
  /\b(e\.g|for (example|instance)|example|such as|like|suppose|say|if|your?|creat(e|es|ing)|generat\w+|will|would|outputs?|defaults?|never|not|no longer|removed|deleted|renamed|formerly|used to|previously|was|were)\b|n't\b/i;
const isOwnClaim = (file: string) =>
  file.startsWith(`${layout.rules}/`) || file.startsWith(`${layout.memory}/records/`);

function linkSuspects(
  root: string,
  file: string,
  { text }: Mention,
  anchorsOf: (file: string) => Set<string>,
): Suspect[] {
  if (/^([a-z][\w+.-]*:|\/\/|www\.)|[{}$<>@*]/i.test(text)) return [];
  const [target = '', anchor = ''] = text
    .replace(/\?[^#]*/, '')
    .split('#')
    .map((part) => new URLSearchParams(`v=${part.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? part);
  const path = target
    ? posix.join(target.startsWith('/') ? '.' : posix.dirname(file), target).replace(/\/$/, '')
    : file;
  if (path.startsWith('..') || path.includes('\0')) return [];
  if (!statOf(join(root, path))) {
    // A site turns page.md into /page or page.html, and serves its own root.
    const isRoute =
      (target.startsWith('/') && !isProse(path)) ||
      statOf(join(root, `${path.replace(/\.html$/, '')}.md`)) ||
      (!/readme/i.test(file) && !/\.(?!html)\w+$/.test(path)) ||
      (isOwnClaim(file) && statOf(join(root, target)));
    return isRoute ? [] : [{ kind: 'link', claim: text, message: 'This link leads to no file.', path }];
  }
  const key = anchorKey(anchor);
  const isThere = () => [key, anchorKey(anchor.replace(/-\d+$/, ''))].some((each) => anchorsOf(path).has(each));
  return !isProse(path) || /^(|top|readme|l\d.*)$/.test(key) || isThere()
    ? []
    : [{ kind: 'link', claim: text, message: 'There is no such heading.' }];
}

function scriptSuspects({ text }: Mention, source: string, { scripts, targets, versions }: Repository): Suspect[] {
  const [, script] =
    /(?:^|[$>&;] *)(?:npm run(?:-script)?|(?:pnpm|yarn|bun) run) ([\w][\w:-]*)(?=\s|$)(?!.*(?:--prefix|--workspace|--filter))/.exec(
      text.trim(),
    ) ?? [];
  const [, target] = /^(?:\$ )?make ([a-z][\w-]*)\s*(?:#|$)/.exec(text.trim()) ?? [];
  // A text that shows how to add the script is about its reader's project.
  if (script && scripts.size > 0 && !scripts.has(script) && !versions.has(script) && !source.includes(`"${script}"`))
    return [{ kind: 'script', claim: script, message: 'No package.json has this script.' }];
  return target && targets && !targets.has(target)
    ? [{ kind: 'script', claim: `make ${target}`, message: 'The Makefile has no such target.' }]
    : [];
}

function codeSuspects(root: string, file: string, { text, context }: Mention, { hasEnding }: Repository): Suspect[] {
  const sentence = context.split(/(?<=[.!?])(?<!e\.g\.)\s/).find((part) => part.includes(text)) ?? context;
  if (NOT_A_CLAIM.test(sentence.replace(text, ''))) return [];
  const path = /^(?:\.\/)?((?:[\w.-]+\/)+[\w.-]*)(?::\d+(?:-\d+)?)?$/.exec(text)?.[1]?.replace(/\/$/, '');
  if (path) {
    const places = [path, posix.join(posix.dirname(file), path)];
    if (
      /(^|\/)\.\.|^\.(git|keelson)\b|^(dist|build|target|node_modules)\b/.test(path) ||
      hasEnding(path) ||
      places.some((place) => statOf(join(root, place)))
    )
      return [];
    const isNear =
      (/\.[a-z\d]+$|:\d/.test(text) || (isOwnClaim(file) && text.endsWith('/'))) &&
      path.includes('/') &&
      places.some((place) => statOf(join(root, isOwnClaim(file) ? (place.split('/')[0] ?? '') : posix.dirname(place))));
    return [{ kind: 'path', claim: text, message: 'There is no such file or folder.', path, needsHistory: !isNear }];
  }
  const [, symbol = '', call] = /^(?:\w+\.)*([A-Za-z_]\w{3,})(\(.*\))?$/.exec(text) ?? [];
  // Docs name other people's APIs too, so there a symbol counts only if this repository once had it.
  return /[a-z][A-Z]|[A-Za-z]_[A-Za-z]/.test(symbol) || call
    ? [
        {
          kind: 'symbol',
          claim: text,
          message: 'No code has this name.',
          symbol,
          needsHistory: !(isOwnClaim(file) && call),
        },
      ]
    : [];
}

function versionSuspects({ text }: Mention, { runtimes, versions }: Repository): Suspect[] {
  const stated = text.matchAll(
    /\b(?:requires?|needs?|uses?|built (?:with|on)|runs? on|are on)(?: at least)? ([A-Za-z@][\w@/.-]*?)(?:\.js)?(?: version)?[ @](?:>= ?)?v?(\d+)(?:\.(\d+))?\b/gi,
  );
  return [...stated].flatMap(({ 0: claim, 1: written = '', 2: major, 3: minor, index }): Suspect[] => {
    if (/\b(if|when|for|before|older|previous\w*|until|not|v?\d+\.\w+)\b[^.]*$/i.test(text.slice(0, index))) return [];
    const name = written.toLowerCase();
    const least = Object.hasOwn(runtimes, name) ? runtimes[name] : undefined;
    const [leastMajor = 0, leastMinor = 0] = least?.split('.').map(Number) ?? [];
    if (least)
      return (Number(major) - leastMajor || Number(minor ?? leastMinor) - leastMinor) < 0
        ? [{ kind: 'version', claim, message: `The manifest asks for ${least} or later.` }]
        : [];
    const ranges = versions.get(name) ?? [];
    const isAtLeast =
      /requires?|needs?/i.test(claim) || /^(\.\d+)?(\+| or | and )/.test(text.slice(index + claim.length));
    const differs =
      ranges.length > 0 &&
      !isAtLeast &&
      ranges.every(
        (range) => /^[~^]?\d+[\d.]*$/.test(range) && Number.parseInt(range.replace(/^\D/, ''), 10) !== Number(major),
      );
    return differs ? [{ kind: 'version', claim, message: `The manifest asks for ${ranges[0]}.` }] : [];
  });
}

/** `only` holds globs of the Markdown files to check. `generated` are files whose sources are checked instead. */
export function checkClaims(
  looking: Looking,
  { only, generated = [] }: { only?: readonly string[]; generated?: readonly string[] } = {},
): { checked: number; claims: Claim[] } {
  const { root } = looking;
  const repository = openRepository(looking);
  const [isChosen, copies] = [globMatcher(only ?? ['**']), new Set(generated)];
  const files = repository.files.filter(
    (file) =>
      isProse(file) &&
      isChosen(file) &&
      !copies.has(file) &&
      (isOwnClaim(file) || !(FOREIGN.test(file) || ABOUT_THE_PAST.test(file))),
  );
  const anchors = new Map<string, Set<string>>();
  const anchorsOf = (file: string) =>
    anchors.get(file) ?? (anchors.set(file, mentionsIn(textAt(root, file)).anchors).get(file) as Set<string>);
  const suspects: (Suspect & Pick<Claim, 'file' | 'line'>)[] = [];
  for (const file of withProgress(looking, 'Checking claims', files.sort())) {
    const source = textAt(root, file).replace(/<!-- keelson:(?:start|begin)[\s\S]*?<!-- keelson:end -->/, (block) =>
      block.replace(/.+/g, ''),
    );
    // An episode tells what was so at the time.
    if (isOwnClaim(file) && /^type: episode$/m.test(source)) continue;
    for (const mention of mentionsIn(source).mentions) {
      const found = {
        link: () => linkSuspects(root, file, mention, anchorsOf),
        code: () => [...scriptSuspects(mention, source, repository), ...codeSuspects(root, file, mention, repository)],
        command: () => scriptSuspects(mention, source, repository),
        prose: () => versionSuspects(mention, repository),
      }[mention.kind]();
      suspects.push(...found.map((suspect) => ({ ...suspect, file, line: mention.line })));
    }
  }
  const ignored = repository.ignored(suspects.flatMap(({ path }) => (path ? [path, `${path}/`] : [])));
  const absent = repository.absent(suspects.flatMap(({ symbol }) => symbol ?? []));
  const removed = repository.removed([...absent]);
  const deleted = new Set(
    [...(suspects.some(({ path }) => path) ? repository.deleted() : [])].flatMap((file) => [file, posix.dirname(file)]),
  );
  const claims = suspects.filter(({ path, symbol, needsHistory }) => {
    if (path) return !ignored.has(path) && !ignored.has(`${path}/`) && (!needsHistory || deleted.has(path));
    return !symbol || (needsHistory ? removed : absent).has(symbol);
  });
  return {
    checked: files.length,
    claims: claims.map(({ file, line, kind, claim, message }) => ({ file, line, kind, claim, message })),
  };
}
