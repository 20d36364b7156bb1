// Which files of another repository make up the preset, and where each goes in its folder.
import { posix } from 'node:path';
import {
  attempt,
  type Content,
  count,
  formatJson,
  KeelsonError,
  layout,
  type Problem,
  parseJson,
  settingsProblems,
  slug,
} from '@keelson/core';
import { splitFrontmatter } from '@keelson/rules';
import type { Entry, Upstream } from './fetch.ts';
import { visible } from './hidden.ts';
import { isLitter } from './installed.ts';

export interface PresetFile {
  content: Content;
  executable: boolean;
  /** Its path in the other repository. */
  from: string;
}

/** By their paths in the preset's folder. */
export type PresetFiles = Map<string, PresetFile>;
type Choice = Entry & { to: string };

export const POLICY_FILE = 'config.json';
const POLICY_KEYS = ['guard', 'oracles'];
const TAKEN = /^(config\.json$|(rules|skills|agents|workflows|lenses)\/)/;
const SAMPLES = /(^|\/)(node_modules|tests?|__tests__|fixtures|testdata)\//i;
/** What leaves a folder, or cannot be checked out on every system. */
const UNSAFE_NAME = /[\\:*?"<>|\p{C}]|^$|[. ]$|^(con|prn|aux|nul|com\d|lpt\d|git~\d)(\.|$)/iu;

const MAX_FILES = 2000;
const MAX_MEGABYTES = 32;
const MAX_FILE_MEGABYTES = 8;
const MAX_PATH_LENGTH = 200;

function requireSmall(picks: readonly Entry[]): void {
  const megabytes = (entries: readonly Entry[]) => entries.reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20;
  const remedy = 'Take a preset that holds less.';
  const large = picks.find((pick) => megabytes([pick]) > MAX_FILE_MEGABYTES);
  if (large)
    throw new KeelsonError({
      file: visible(large.path),
      message: `This file of the preset is over the limit of ${MAX_FILE_MEGABYTES} MB.`,
      remedy,
    });
  if (picks.length > MAX_FILES || megabytes(picks) > MAX_MEGABYTES) {
    const size = `${count(picks.length, 'file')} and ${Math.ceil(megabytes(picks))} MB`;
    throw new KeelsonError({
      message: `The preset has ${size}. The limit is ${count(MAX_FILES, 'file')} and ${MAX_MEGABYTES} MB.`,
      remedy,
    });
  }
}

function picksUnder(entries: readonly Entry[], folder: string, to: string): Choice[] {
  return entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, to: to + entry.path.slice(folder.length) }));
}

/** In a plain repository, each folder with a SKILL.md is a skill. Of two with one name, the one nearest the top is taken. */
function skillPicks({ entries, read }: Upstream, fallbackName: string, leftOut: Problem[]): Choice[] {
  const depthOf = ({ path }: Entry) => path.split('/').length + (path.startsWith('.') ? 100 : 0);
  const mains = entries
    .filter(
      ({ path, kind }) =>
        /(^|\/)skill\.md$/i.test(path) && !SAMPLES.test(path) && (kind === 'file' || kind === 'program'),
    )
    .sort((a, b) => depthOf(a) - depthOf(b));
  requireSmall(mains);
  const texts = read(mains);
  const taken = new Map<string, Entry>();
  const namesakes: string[] = [];
  const folderOf = ({ path }: Entry) => path.replace(/[^/]*$/, '');
  for (const [index, main] of mains.entries()) {
    if ([...taken.values()].some((outer) => main.path.startsWith(folderOf(outer)))) continue;
    const stated = attempt(() => splitFrontmatter(String(texts[index]), main.path).header.text('name'));
    const name = slug(stated ?? posix.basename(folderOf(main)), 64) || fallbackName;
    const rival = taken.get(name);
    if (!rival) taken.set(name, main);
    else if (rival.id !== main.id) namesakes.push(main.path);
  }
  // A repository with translations has these by the hundred.
  const [file, ...others] = namesakes;
  const more = others.length > 0 ? ` So it is with ${count(others.length, 'more skill')}.` : '';
  if (file) leftOut.push({ file, message: `A skill nearer the top has this name, and was taken.${more}` });
  return [...taken].flatMap(([name, main]) => picksUnder(entries, folderOf(main), `skills/${name}/`));
}

function safePicks(picks: readonly Choice[], leftOut: Problem[]): Choice[] {
  const seen = new Set<string>();
  function objectionTo({ kind, to }: Choice): string | undefined {
    if (kind === 'link' || kind === 'submodule') return `A ${kind} is never taken.`;
    if (to.length > MAX_PATH_LENGTH || to.split('/').some((name) => UNSAFE_NAME.test(name)))
      return 'Its path is not safe on every system.';
    return seen.has(to.normalize('NFC').toLowerCase())
      ? 'Another path differs from it only in letter case.'
      : undefined;
  }
  return picks.filter((pick) => {
    if (pick.to.split('/').some(isLitter)) return false;
    const message = objectionTo(pick);
    if (message) leftOut.push({ file: pick.path, message });
    else seen.add(pick.to.normalize('NFC').toLowerCase());
    return !message;
  });
}

/** Of the config, only the policy. The rest is about the other repository's own set-up. */
function policyIn(content: Content): string | undefined {
  const text = Buffer.from(content).toString();
  const problems = settingsProblems(text);
  if (problems.length > 0)
    throw new KeelsonError(
      problems.map((problem) => ({ ...problem, message: `In the preset: ${visible(problem.message)}` })),
    );
  const settings = Object.entries(Object(parseJson(text, layout.config).value));
  const policy = settings.filter(([key]) => POLICY_KEYS.includes(key.toLowerCase()));
  return policy.length > 0 ? formatJson({ version: 1, ...Object.fromEntries(policy) }) : undefined;
}

export function selectFiles(upstream: Upstream, name: string): { files: PresetFiles; leftOut: Problem[] } {
  const leftOut: Problem[] = [];
  function filesOf(picks: readonly Choice[]): PresetFiles {
    const safe = safePicks(picks, leftOut);
    requireSmall(safe);
    const contents = upstream.read(safe);
    return new Map(
      safe.flatMap(({ to, path, kind }, index): [string, PresetFile][] => {
        const given = contents[index] ?? '';
        const content = to === POLICY_FILE ? policyIn(given) : given;
        if (content === undefined) return [];
        return [[to, { content, executable: kind === 'program', from: path }]];
      }),
    );
  }
  const own = filesOf(
    picksUnder(upstream.entries, `${layout.state}/`, '').filter(({ to }) => TAKEN.test(to) || TAKEN.test(`${to}/`)),
  );
  return { files: own.size > 0 ? own : filesOf(skillPicks(upstream, name, leftOut)), leftOut };
}
