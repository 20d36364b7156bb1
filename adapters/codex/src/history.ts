// Where Codex keeps its transcripts and its memory, both for all projects together.
import { basename, join } from 'node:path';
import {
  changedFiles,
  entriesOf,
  foldersIn,
  type HistoryRequest,
  type HostHistory,
  type HostNote,
  isInProject,
  notesIn,
  type PastConversation,
  readEach,
} from '@keelson/adapter-kit/history';
import { plainText, readText, statOf } from '@keelson/core';
import { objectIn, type Payload, textIn } from '@keelson/core/codec';
import { stepsOf } from './rollout.ts';

const ROLLOUT = /rollout-[^\\/]*\.jsonl(\.zst)?$/;
const THREAD_ID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/;

const codexHome = ({ env, home }: HistoryRequest) => env.CODEX_HOME || join(home, '.codex');

/** The rollouts in a folder, and in its folders for years, months and days. */
async function rolloutsIn(request: HistoryRequest, folder: string, depth = 3): Promise<string[]> {
  const folders = depth > 0 ? await foldersIn(request, folder) : [];
  const below = await Promise.all(folders.map((each) => rolloutsIn(request, each, depth - 1)));
  return [...(await changedFiles(request, folder, ROLLOUT)), ...below.flat()];
}

async function allRollouts(request: HistoryRequest): Promise<string[]> {
  const folders = ['archived_sessions', 'sessions'].map((name) => join(codexHome(request), name));
  return (await Promise.all(folders.map((folder) => rolloutsIn(request, folder)))).flat();
}

const threadOf = (file: string) => THREAD_ID.exec(basename(file))?.[0] ?? file;

async function headerOf(file: string): Promise<Payload> {
  for await (const { type, payload } of entriesOf(file)) return type === 'session_meta' ? objectIn(payload) : {};
  return {};
}

/** A rewind starts a new file for the thread, whose header says how much of the earlier ones still counts. */
async function* entriesOfThread(files: string[]): AsyncGenerator<Payload> {
  const headers = await Promise.all(files.map(headerOf));
  const ends = headers.map((header) => Number(objectIn(header.history_base).end_ordinal_exclusive ?? 0));
  for (const [index, file] of files.entries()) {
    const end = Math.min(...ends.slice(index + 1));
    for await (const entry of entriesOf(file)) if (Number(entry.ordinal ?? 0) < end) yield entry;
  }
}

async function conversationIn(request: HistoryRequest, files: string[]): Promise<PastConversation | undefined> {
  const header = await headerOf(files[0] ?? '');
  const [id, cwd] = [textIn(header, 'id'), textIn(header, 'cwd')];
  const { subagent, internal } = objectIn(header.source);
  if (!id || !isInProject(request, cwd) || subagent || internal || header.parent_thread_id) return undefined;
  const steps = await stepsOf(entriesOfThread(files), cwd);
  return steps.length > 0 ? { id, steps } : undefined;
}

/** Whether a task group names folders, and only this project's. A model writes the line, so its form varies. */
function isAboutProject(request: HistoryRequest, group: string): boolean {
  const named = /^applies_to: *cwd=([^;\n]*)/m.exec(group)?.[1] ?? '';
  const folders = named
    .replace(/[`"']/g, '')
    .split(/(?:,| and| or| \|) (?=[~/]|[a-z]:[\\/])/i)
    .map((folder) => folder.trim().replace(/^~(?=[\\/])/, () => request.home));
  return folders.every((folder) => isInProject(request, folder));
}

/** The format is set in codex-rs/memories/write/templates/memories/consolidation.md. */
function notesOfGroup(group: string): Omit<HostNote, 'file'>[] {
  const title = group.slice(0, group.indexOf('\n')).trim();
  // The sections for single tasks hold only keywords and links to transcripts.
  const sections = group.split(/^(?=## )/m).filter((section) => /^## (?!Task \d)/.test(section));
  return sections.flatMap((section) =>
    notesIn(section).map(({ text }) => ({
      text: text.replace(/ ?\[Task \d+\]/g, ''),
      title,
      ...(/^## User preferences/i.test(section) && { about: 'feedback' as const }),
    })),
  );
}

function notesOfFile(request: HistoryRequest, file: string): HostNote[] {
  const [, ...groups] = plainText(readText(file) ?? '').split(/^# Task Group:?/m);
  const at = statOf(file)?.mtime.toISOString();
  const own = groups.filter((group) => isAboutProject(request, group));
  return own.flatMap(notesOfGroup).map((note) => ({ file, ...note, at }));
}

export const history: HostHistory = {
  async *conversations(request) {
    const changed = await allRollouts(request);
    const all = request.since ? await allRollouts({ ...request, since: undefined }) : changed;
    if (changed.some((file) => file.endsWith('.zst'))) {
      request.skipped(codexHome(request), 'Some transcripts here are compressed, and those are not read.');
    }
    const threads = new Map(changed.map((file): [string, string[]] => [threadOf(file), []]));
    for (const file of all) if (!file.endsWith('.zst')) threads.get(threadOf(file))?.push(file);
    for (const files of threads.values()) {
      yield* readEach(request, files.slice(-1), () => conversationIn(request, files));
    }
  },
  async *notes(request) {
    const files = await changedFiles(request, join(codexHome(request), 'memories'), /[\\/]MEMORY\.md$/);
    for await (const notes of readEach(request, files, async (file) => notesOfFile(request, file))) yield* notes;
  },
};
