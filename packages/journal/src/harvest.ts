// Candidates from what the hosts keep themselves: their own memory files, and past transcripts.
import {
  type Adapter,
  errorMessage,
  type HistoryRequest,
  type HostHistory,
  type HostNote,
  homeFolder,
  mainRoot,
  type Problem,
} from '@keelson/core';
import { type Candidate, type Memory, offerCandidates } from '@keelson/memory';
import { candidatesIn } from './candidates.ts';
import { entriesOf, masked } from './entries.ts';
import { safeId } from './store.ts';

/** Where to look. */
export interface HarvestOptions {
  /** The hosts to read. One without a `history` is passed over. */
  hosts: readonly Pick<Adapter, 'id' | 'history'>[];
  /** Only what was said or written from this time on, in milliseconds. */
  since?: number;
}

/** What a harvest read and found. */
export interface Harvest {
  hosts: { id: string; conversations: number; notes: number }[];
  /** The new ones. What was offered before is not offered again. */
  candidates: { id: string; host: string; type: string; text: string }[];
  skipped: Problem[];
}

const TYPES = { person: 'preference', feedback: 'preference', project: 'fact' } as const;
const MAX_NOTE_CHARACTERS = 32_000;

function candidateFor({ text, title, about = 'project', at }: HostNote, { env }: HistoryRequest): Candidate {
  return { type: TYPES[about], text: masked(text, env), title: title && masked(title, env), created: at, key: text };
}

async function readHost({ root }: Memory, history: HostHistory, request: HistoryRequest) {
  const read = { conversations: 0, notes: 0, found: [] as Candidate[] };
  for await (const note of history.notes?.(request) ?? []) {
    read.notes += 1;
    if (note.text.length <= MAX_NOTE_CHARACTERS) read.found.push(candidateFor(note, request));
    else request.skipped(note.file, `A note may have ${MAX_NOTE_CHARACTERS} characters.`);
  }
  for await (const { id, steps } of history.conversations(request)) {
    read.conversations += 1;
    // An edit in the main checkout is an edit all the same, and then it was that which made a command pass.
    const held = request.roots.find((each) =>
      steps.some((step) => step.kind === 'change' && step.path.startsWith(each)),
    );
    const entries = entriesOf(steps, { root: held ?? root, env: request.env });
    read.found.push(...candidatesIn({ host: '', session: safeId(id), entries }));
  }
  return read;
}

/** Brings private candidates from the hosts' own memory and this project's past transcripts. It changes neither. */
export async function harvestMemory(memory: Memory, { hosts, since }: HarvestOptions): Promise<Harvest> {
  const { root, env } = memory;
  const harvest: Harvest = { hosts: [], candidates: [], skipped: [] };
  const request: HistoryRequest = {
    roots: [...new Set([root, mainRoot(root)])],
    home: homeFolder(env),
    env,
    since,
    skipped: (file, message) => harvest.skipped.push({ file, message }),
  };
  const isRecent = ({ created }: Candidate) => !(since && created && Date.parse(created) < since);
  for (const { id, history } of hosts) {
    if (!history) continue;
    memory.progress(`Reading the history of ${id}`);
    // One host's damaged store does not keep the others from being read.
    const read = await readHost(memory, await history(), request).catch((error) => {
      harvest.skipped.push({ message: `The history of ${id} could not be read: ${errorMessage(error)}` });
    });
    if (!read) continue;
    harvest.hosts.push({ id, conversations: read.conversations, notes: read.notes });
    const added = await offerCandidates(memory, read.found.filter(isRecent), 'harvest');
    harvest.candidates.push(...added.map(({ id: name, type, body }) => ({ id: name, host: id, type, text: body })));
  }
  return harvest;
}
