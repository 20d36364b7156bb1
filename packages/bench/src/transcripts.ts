// Reads the Bash calls out of Claude Code transcripts that a repository keeps on a branch.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { run } from './measure.ts';

export const BRANCH = 'entire/checkpoints/v1';

export interface BashCall {
  command: string;
  cwd: string;
  branch: string;
  day: string;
  bySubagent: boolean;
  /** The files that the conversation had edited since its last commit. */
  edited: string[];
  /** Each checkpoint holds the conversation up to then, so one call is in many. */
  occurrences: number;
}

interface Message {
  content?: string | { type: string; id: string; name: string; input?: { command?: unknown; file_path?: unknown } }[];
}

interface Entry {
  cwd?: string;
  gitBranch?: string;
  timestamp?: string;
  isSidechain?: boolean;
  message?: Message;
  /** A subagent's message, in a progress entry. `normalizedMessages` beside it only repeats such messages. */
  data?: { message?: { message?: Message } };
}

function entriesOf(transcript: string): Entry[] {
  return transcript.split('\n').flatMap((line) => {
    try {
      return line.includes('"tool_use"') ? [JSON.parse(line)] : [];
    } catch {
      // A checkpoint can catch a line half written.
      return [];
    }
  });
}

function toolUsesOf(entry: Entry) {
  const { content } = entry.message ?? entry.data?.message?.message ?? {};
  return Array.isArray(content) ? content.filter(({ type }) => type === 'tool_use').map((use) => ({ use, entry })) : [];
}

function addCalls(transcript: string, calls: Map<string, BashCall>): void {
  const edited = new Set<string>();
  for (const { use, entry } of entriesOf(transcript).flatMap(toolUsesOf)) {
    const { command, file_path: file } = use.input ?? {};
    if (/^(Edit|MultiEdit|Write)$/.test(use.name) && typeof file === 'string') edited.add(file);
    if (use.name !== 'Bash' || typeof command !== 'string' || !entry.cwd) continue;
    const call = calls.get(use.id) ?? {
      command,
      cwd: entry.cwd,
      branch: entry.gitBranch || 'HEAD',
      day: entry.timestamp?.slice(0, 10) ?? '',
      bySubagent: !entry.message || entry.isSidechain === true,
      edited: [...edited],
      occurrences: 0,
    };
    calls.set(use.id, { ...call, occurrences: call.occurrences + 1 });
    if (/\bgit\b.* commit\b/.test(command)) edited.clear();
  }
}

/** The repositories with transcripts, bare or not, at most two levels below a folder. */
export function repositoriesIn(folder: string): string[] {
  const heads = globSync(['HEAD', '*/HEAD', '*/*/HEAD', '*/*/.git/HEAD'], { cwd: folder, dot: true, absolute: true });
  const hasBranch = (place: string) => run(place, ['git', 'branch', '--list', BRANCH]) !== '';
  return heads
    .map((head) => dirname(head))
    .filter((place) => existsSync(join(place, 'objects')) && hasBranch(place))
    .sort();
}

/** The files of a commit. A mirror may list large ones that it does not hold. */
export function filesAt(repository: string, commit: string): { path: string; blob: string; isHeld: boolean }[] {
  const files = [...run(repository, ['git', 'ls-tree', '-rz', commit]).matchAll(/ blob (\w+)\t([^\0]+)/g)];
  const blobs = files.map(([, blob = '']) => blob);
  const answers = run(repository, ['git', 'cat-file', '--batch-check'], blobs.join('\n')).split('\n');
  return files.map(([, blob = '', path = ''], index) => ({ path, blob, isHeld: !answers[index]?.endsWith('missing') }));
}

/** Each call once, by its id. */
export function bashCallsOf(repository: string): { calls: BashCall[]; read: number; missing: number } {
  const calls = new Map<string, BashCall>();
  const transcripts = filesAt(repository, BRANCH).filter(({ path }) => path.endsWith('/full.jsonl'));
  const held = transcripts.filter(({ isHeld }) => isHeld);
  for (const { blob } of held) addCalls(run(repository, ['git', 'cat-file', 'blob', blob]), calls);
  return { calls: [...calls.values()], read: held.length, missing: transcripts.length - held.length };
}
