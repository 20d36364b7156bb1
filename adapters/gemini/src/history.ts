// Where Gemini CLI keeps a project's chats and its private memory.
import { basename, join } from 'node:path';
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
import { fingerprint, plainText, readText, statOf } from '@keelson/core';
import { objectIn, type Payload, textIn } from '@keelson/core/codec';
import { chatOf } from './chat.ts';

/** Older versions wrote a chat as one JSON document, which cannot be streamed. */
const MAX_DOCUMENT_BYTES = 128 * 1024 * 1024;

/** Each folder that Gemini CLI keeps for this project, with the folder that it was started in. */
async function* ownFolders(request: HistoryRequest): AsyncGenerator<{ folder: string; cwd: string }> {
  const state = join(request.env.GEMINI_CLI_HOME || request.home, '.gemini', 'tmp');
  for (const folder of await foldersIn(request, state)) {
    const marker = join(folder, '.project_root');
    const marked = await attempt(request, marker, () => readText(marker)?.trim());
    // Older versions left no marker, and named the folder by a hash.
    const cwd = marked ?? request.roots.find((root) => fingerprint(root, 64) === basename(folder));
    if (isInProject(request, cwd)) yield { folder, cwd };
  }
}

function entriesOfChat(file: string): AsyncIterable<Payload> | Payload[] {
  if (file.endsWith('.jsonl')) return entriesOf(file);
  // Resuming an old chat copies it to the new format.
  if (statOf(`${file}l`)) return [];
  const chat = objectIn(plainText(readText(file, file, MAX_DOCUMENT_BYTES) ?? '').trim());
  if (!chat.sessionId) throw new Error('This is not a chat in JSON.');
  return [chat];
}

export const history: HostHistory = {
  async *conversations(request) {
    for await (const { folder, cwd } of ownFolders(request)) {
      const files = await changedFiles(request, join(folder, 'chats'), /session-[^\\/]*\.jsonl?$/);
      yield* readEach(request, files, async (file) => {
        const { header, steps } = await chatOf(entriesOfChat(file), cwd);
        const id = textIn(header, 'sessionId');
        return id && header.kind !== 'subagent' && steps.length > 0 ? { id, steps } : undefined;
      });
    }
  },
  async *notes(request) {
    for await (const { folder } of ownFolders(request)) yield* notesInFolder(request, join(folder, 'memory'));
  },
};
