// The candidates that real conversations give. It prints them, since whether one is worth keeping takes a reader.
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { adapters } from '@keelson/bundle';
import { count, type HostHistory, type Step } from '@keelson/core';
import { harvestMemory } from '@keelson/journal';
import { openMemory } from '@keelson/memory';
import { env, run, scratch } from './measure.ts';
import { BRANCH, filesAt, repositoriesIn } from './transcripts.ts';

/** The rules were tuned on the conversations whose id starts with a low digit. */
const HALVES: Record<string, RegExp> = { tuned: /^[0-7]/, unseen: /^[^0-7]/, all: /^/ };

/** Puts each conversation's longest transcript where Claude Code would, and returns the folders that they were held in. */
function layOut(repository: string, home: string, half: RegExp): string[] {
  const folders = new Set<string>();
  const held = filesAt(repository, BRANCH).filter(({ path, isHeld }) => isHeld && path.endsWith('/full.jsonl'));
  for (const blob of new Set(held.map((file) => file.blob))) {
    const text = run(repository, ['git', 'cat-file', 'blob', blob]);
    const [id, cwd] = [/"sessionId":"([\w-]+)"/, /"cwd":"([^"]+)"/].map((field) => field.exec(text)?.[1]);
    if (!id || !cwd || !half.test(id)) continue;
    const folder = join(home, '.claude/projects', cwd.replace(/[^a-z\d]/gi, '-'));
    const file = join(folder, `${id}.jsonl`);
    mkdirSync(folder, { recursive: true });
    if (Buffer.byteLength(text) > (statSync(file, { throwIfNoEntry: false })?.size ?? 0)) writeFileSync(file, text);
    folders.add(cwd);
  }
  return [...folders];
}

/** The reader, as if each conversation had been held in `root`. */
function movedTo(root: string, history: HostHistory, roots: string[]): HostHistory {
  const moved = (step: Step): Step =>
    step.kind === 'change' ? { ...step, path: join(root, basename(step.path)) } : step;
  return {
    async *conversations(request) {
      for await (const { id, steps } of history.conversations({ ...request, roots }))
        yield { id, steps: steps.map(moved) };
    },
  };
}

export async function candidates([folder, half = 'all']: string[]): Promise<void> {
  const history = await adapters.find(({ id }) => id === 'claude')?.history?.();
  const chosen = HALVES[half];
  if (!folder || !chosen || !history) throw new Error('Usage: candidates <folder> [tuned | unseen]');
  for (const repository of repositoriesIn(resolve(folder))) {
    const home = scratch('history');
    const roots = layOut(repository, home, chosen);
    const memory = openMemory({ root: scratch('project'), env: { ...env, HOME: home } });
    const found = await harvestMemory(memory, {
      hosts: [{ id: 'claude', history: async () => movedTo(memory.root, history, roots) }],
    });
    memory.close();
    const conversations = count(found.hosts[0]?.conversations ?? 0, 'conversation');
    console.log(`\n${repository}: ${count(found.candidates.length, 'candidate')} from ${conversations}`);
    for (const { type, text } of found.candidates) console.log(`${type}: ${text.replaceAll('\n', ' ')}`);
  }
}
