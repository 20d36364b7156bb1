// A whole search: over the project and the user's vault, and by meaning where the project's model is installed.
import { count, errorMessage, KeelsonError, projectPath } from '@keelson/core';
import type { Embedder } from '@keelson/search';
import type { Memory } from './memory.ts';
import { embedMemory, type Recalled, type RecallOptions, recall } from './recall.ts';

type Mode = 'text' | 'semantic' | 'hybrid';
type Scope = 'project' | 'personal';

/** Where and how to search, beside the filters of `recall`. */
export interface MemorySearch extends Omit<RecallOptions, 'embedder' | 'semantic'> {
  /** The default is `hybrid`. Without a model, every mode is `text`. */
  mode?: Mode;
  /** The user's vault, to search as well. */
  personal?: Memory;
  /** Search only one of the two. */
  scope?: Scope;
  /** Milliseconds to spend on records that have no vector yet. The default is as long as they take. */
  patience?: number;
}

/** The matches of a search, best first. */
export interface Found {
  /** The mode that was served. */
  mode: Mode;
  /** Why that was not the best one, or not for every record. */
  warning?: string;
  /** True if nothing matches well: any results are only the least unlike. */
  weak?: boolean;
  results: (Recalled & { scope: Scope })[];
}

const VAULT_PATIENCE_MS = 5000;

/** A match is good if any one part of its score is over its bar. */
const GOOD_OVER = { exact: 0, fit: 0, coverage: 0.6, author: 1, date: 2 };
const isGood = ({ explain }: Recalled) => Object.entries(GOOD_OVER).some(([part, bar]) => (explain[part] ?? 0) > bar);

const embeddings = () => import('@keelson/embeddings');
const textAlone = (why: string) => ({ mode: 'text' as const, warning: `This search used text alone. ${why}` });

async function meaningFor(
  memory: Memory,
  mode: Mode = 'hybrid',
  patience?: number,
): Promise<Omit<Found, 'results'> & { embedder?: Embedder }> {
  if (mode === 'text') return { mode };
  let embedder: Embedder | undefined;
  try {
    embedder = await (await embeddings()).loadEmbedder(memory);
  } catch (error) {
    if (!(error instanceof KeelsonError)) throw error;
    return textAlone(errorMessage(error));
  }
  if (!embedder) return textAlone('`keelson embeddings install` adds search by meaning.');
  const left = await embedMemory(memory, embedder, patience);
  if (left === 0) return { mode, embedder };
  const warning = `${count(left, 'record')} can be found by text only so far. \`keelson embeddings install\` does the rest.`;
  return { mode, embedder, warning };
}

/** Searches as `keelson memory recall` does: with the project's embedding model if it is installed, and in a vault too. */
export async function searchMemory(memory: Memory, query: string, options: MemorySearch = {}): Promise<Found> {
  const { personal, scope, mode: wanted, patience, offset = 0, limit = 10, path, ...filter } = options;
  const { embedder, mode, warning } = await meaningFor(memory, wanted, patience);
  const asked: RecallOptions = {
    ...filter,
    embedder,
    path: path && (projectPath(memory.root, path) || path),
    semantic: mode === 'semantic',
    // Either memory may fill the page alone.
    limit: offset + limit,
  };
  const hitsIn = async (store: Memory, name: Scope) =>
    (await recall(store, query, asked)).map((hit) => ({ ...hit, scope: name }));

  const hits = scope === 'personal' ? [] : await hitsIn(memory, 'project');
  if (personal && scope !== 'project') {
    if (embedder) await embedMemory(personal, embedder, VAULT_PATIENCE_MS);
    hits.push(...(await hitsIn(personal, 'personal')));
  }
  const best = hits.sort((a, b) => b.score - a.score).slice(0, offset + limit);
  return { mode, warning, ...(best.some(isGood) ? {} : { weak: true }), results: best.slice(offset) };
}

/** Installs the project's embedding model, or repairs it, and gives each entry a vector. */
export async function setUpEmbeddings(memory: Memory): Promise<{ model: string; folder: string; dimensions: number }> {
  const { installEmbeddings, loadEmbedder } = await embeddings();
  const installed = await installEmbeddings(memory);
  const embedder = (await loadEmbedder(memory)) as Embedder;
  await embedMemory(memory, embedder);
  return { ...installed, dimensions: embedder.dimensions };
}
