// opencode stores what a slash command expands to as if the person had typed it. Only its template gives it away.
import { join } from 'node:path';
import { attempt, changedFiles, foldersIn, type HistoryRequest } from '@keelson/adapter-kit/history';
import { parseJson, plainText, readText, splitFrontmatter } from '@keelson/core';
import { objectIn, textIn } from '@keelson/core/codec';

/** From /init, /review and a skill that is called by name. */
const BUILT_IN = [
  'Create or update `AGENTS.md` for this repository',
  'Please analyze this codebase and create an AGENTS.md file',
  'You are a code reviewer. Your job is to review code changes',
  'Base directory for this skill:',
];
/** Arguments, a command's output, or a file. */
const PLACEHOLDER = /\$ARGUMENTS|\$\d+|!`[^`]*`|@\S+/;
/** The person might type a shorter text too. */
const MIN_LENGTH = 20;

async function templatesIn(request: HistoryRequest, folder: string, depth = 2): Promise<string[]> {
  const templates: string[] = [];
  for (const file of await changedFiles(request, folder, /\.md$/)) {
    templates.push(splitFrontmatter((await attempt(request, file, () => readText(file))) ?? '').body);
  }
  for (const inner of depth > 0 ? await foldersIn(request, folder) : []) {
    templates.push(...(await templatesIn(request, inner, depth - 1)));
  }
  return templates;
}

async function configuredIn(request: HistoryRequest, file: string): Promise<string[]> {
  const settings = await attempt(request, file, () => parseJson(readText(file) ?? '', file).value);
  return Object.values(objectIn(objectIn(settings).command)).flatMap((command) => textIn(command, 'template') ?? []);
}

/** Texts that show a message to be the expansion of a command: the longest fixed part of each template. */
export async function expansionMarks(asked: HistoryRequest): Promise<string[]> {
  const request = { ...asked, since: undefined };
  const { roots, env, home } = request;
  const own = [join(env.XDG_CONFIG_HOME || join(home, '.config'), 'opencode'), env.OPENCODE_CONFIG_DIR || []].flat();
  const folders = [...own, ...roots.map((root) => join(root, '.opencode'))];
  const templates = await Promise.all([
    ...folders.flatMap((folder) => ['command', 'commands'].map((name) => templatesIn(request, join(folder, name)))),
    ...[...folders, ...roots].flatMap((folder) =>
      ['opencode.json', 'opencode.jsonc'].map((name) => configuredIn(request, join(folder, name))),
    ),
  ]);
  const longestPart = (template: string) =>
    plainText(template)
      .split(PLACEHOLDER)
      .map((part) => part.trim())
      .reduce((longest, part) => (part.length > longest.length ? part : longest));
  return [...BUILT_IN, ...templates.flat().map(longestPart)].filter((mark) => mark.length >= MIN_LENGTH);
}
