// Where Claude Code keeps a project's transcripts and its memory. https://code.claude.com/docs/en/memory
import { basename, isAbsolute, join } from 'node:path';
import {
  attempt,
  changedFiles,
  entriesOf,
  foldersIn,
  type HistoryRequest,
  type HostHistory,
  isInProject,
  notesInFolder,
  readEach,
} from '@keelson/adapter-kit/history';
import { parseJson, readText, statOf } from '@keelson/core';
import { textIn } from '@keelson/core/codec';
import { stepsOf } from './transcript.ts';

/** A longer name is cut here, and given a hash. */
const MAX_NAME = 200;
const TRANSCRIPT = /\.jsonl$/;

const configFolder = ({ env, home }: HistoryRequest) => env.CLAUDE_CONFIG_DIR || join(home, '.claude');
const projectFolders = (request: HistoryRequest) => foldersIn(request, join(configFolder(request), 'projects'));

/** A path as the name of its folder in `projects`. Many paths share a name, so only a transcript can tell whose it is. */
function dashed(path: string): string {
  return path
    .normalize('NFC')
    .replace(/[^a-z\d]/gi, '-')
    .slice(0, MAX_NAME)
    .toLowerCase();
}

const isNamedFor = (root: string, folder: string) => dashed(basename(folder)) === dashed(root);
const mayBeInside = (root: string, folder: string) => dashed(`${basename(folder)}-`).startsWith(dashed(`${root}-`));

async function startingFolder(file: string): Promise<string | undefined> {
  for await (const { cwd } of entriesOf(file)) if (typeof cwd === 'string') return cwd;
  return undefined;
}

/** Whether any conversation in these folders was held in another project. */
async function holdOthers(request: HistoryRequest, folders: string[]): Promise<boolean> {
  const quiet = { ...request, since: undefined, skipped() {} };
  for (const folder of folders) {
    for await (const cwd of readEach(quiet, await changedFiles(quiet, folder, TRANSCRIPT), startingFolder)) {
      // A transcript that names some other path was carried here when this project moved.
      if (isNamedFor(cwd, folder) && !isInProject(request, cwd)) return true;
    }
  }
  return false;
}

async function chosenMemory(request: HistoryRequest, settings: string): Promise<string | undefined> {
  const read = () => textIn(parseJson(readText(settings) ?? '', settings).value, 'autoMemoryDirectory');
  const chosen = await attempt(request, settings, read);
  if (chosen && /^~[\\/]/.test(chosen)) return join(request.home, chosen.slice(2));
  return chosen && isAbsolute(chosen) ? chosen : undefined;
}

/** Each folder of memory, with the folders of the conversations that can have written to it. */
async function memoryFolders(request: HistoryRequest, root: string): Promise<[string, string[]][]> {
  for (const name of ['settings.local.json', 'settings.json']) {
    const chosen = await chosenMemory(request, join(root, '.claude', name));
    if (chosen) return [[chosen, []]];
  }
  const projects = await projectFolders(request);
  const forAll = await chosenMemory(request, join(configFolder(request), 'settings.json'));
  if (forAll) return [[forAll, projects]];
  return projects.filter((folder) => isNamedFor(root, folder)).map((folder) => [join(folder, 'memory'), [folder]]);
}

export const history: HostHistory = {
  async *conversations(request) {
    for (const folder of await projectFolders(request)) {
      if (!request.roots.some((root) => mayBeInside(root, folder))) continue;
      yield* readEach(request, await changedFiles(request, folder, TRANSCRIPT), async (file) => {
        const cwd = await startingFolder(file);
        if (!isInProject(request, cwd)) return undefined;
        const steps = await stepsOf(entriesOf(file), cwd);
        return steps.length > 0 ? { id: basename(file, '.jsonl'), steps } : undefined;
      });
    }
  },
  async *notes(request) {
    const folders = await Promise.all(request.roots.map((root) => memoryFolders(request, root)));
    for (const [folder, writers] of new Map(folders.flat())) {
      if (!statOf(folder)) continue;
      if (await holdOthers(request, writers)) request.skipped(folder, 'Another project shares this memory.');
      else yield* notesInFolder(request, folder);
    }
  },
};
