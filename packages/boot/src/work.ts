// The part of the boot context that says where the work stands.
import { collecting, count, currentBranch, dirtyFiles, layout, type Problem } from '@keelson/core';
import { currentTask, type Entry, type Handoff, type Memory, readHandoff } from '@keelson/memory';
import { entryLine, inline } from './lines.ts';

const NAMED_FILES = 5;
const RECENT_NOTES = 5;

export function uncommittedFiles(root: string): string[] | undefined {
  return dirtyFiles(root, { timeout: 5000, except: layout.state })?.map(({ path }) => path);
}

export function checkoutLine(root: string, changed: readonly string[]): string {
  const branch = currentBranch(root);
  const head = branch ? `Branch ${inline(branch, 80)}` : 'Detached HEAD';
  if (changed.length === 0) return `${head}, no uncommitted changes.`;
  const names = inline(changed.slice(0, NAMED_FILES).join(', '), 160);
  return `${head}, ${count(changed.length, 'uncommitted file')}: ${names}${changed.length > NAMED_FILES ? ', …' : ''}.`;
}

function handoffLine({ written, goal, state, next = [] }: Handoff, command: string): string {
  const gist = [goal, state, ...next.map((step) => `Next: ${step}`)].filter(Boolean).join(' | ');
  return `Handoff (${written.slice(0, 10)}; all of it: \`${command} handoff read\`): ${inline(gist, 600)}`;
}

/** Lines on the task's last wrap, handoff and latest notes, and the number of notes in the inbox. */
export async function workInHand(memory: Memory, command: string): Promise<{ lines: string[]; waiting: number }> {
  const task = currentTask(memory.root);
  const { documents, waiting } = await memory.read((index) => ({
    documents: task ? index.list({ groups: task.places, limit: 200 }) : [],
    waiting: index.count({ groups: ['inbox'] }),
  }));
  const entries = documents.map(({ data, body }) => ({ ...data, body }) as Entry);
  const wrap = entries.find(({ via }) => via === 'wrap');
  const notes = entries.filter(({ via }) => via !== 'wrap');
  const problems: Problem[] = [];
  const handoff = collecting(problems, () => readHandoff(memory.root));

  const lines = problems.map(({ file, message }) => `${file}: ${message}`);
  if (wrap) lines.push(`Last wrap (${wrap.created?.slice(0, 10)}): ${inline(wrap.body, 600)}`);
  if (handoff) lines.push(handoffLine(handoff, command));
  if (task && notes.length > 0)
    lines.push(
      `Task ${inline(task.name, 80)}, ${count(notes.length, 'note')}, the latest first:`,
      ...notes.slice(0, RECENT_NOTES).map((note) => entryLine(note, 'unchecked', 200)),
    );
  return { lines, waiting };
}
