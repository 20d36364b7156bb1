// What the next agent needs in order to carry on, kept with the branch's task as JSON and as Markdown.
import { join } from 'node:path';
import { applyChanges, findRoot, formatJson, parseStored, readText } from '@keelson/core';
import { renderHandoff } from './handoff-text.ts';
import { findEntry, type Memory } from './memory.ts';
import type { Handoff } from './schemas.ts';
import validators from './schemas.ts?validators';
import { currentTask, requireTask, taskNamed } from './task-names.ts';
import { checkText, exclusively, stamp } from './write.ts';

/** A task's handoff, if it has one. The default is the branch's. */
export function readHandoff(root = findRoot('.'), name?: string): Handoff | undefined {
  const task = name ? taskNamed(name) : currentTask(root);
  const file = `${task?.folder}/handoff.json`;
  const text = task && readText(join(root, file), file);
  return text === undefined ? undefined : parseStored<Handoff>(text, file, validators.handoff);
}

/** Replaces a task's handoff. The default is the branch's. */
export async function writeHandoff(
  memory: Memory,
  content: Omit<Handoff, 'version' | 'task' | 'written'>,
  name?: string,
): Promise<Handoff & { path: string }> {
  const { root } = memory;
  const task = requireTask(root, name);
  await checkText(content);
  for (const id of content.records ?? []) await findEntry(memory, id);
  return exclusively(memory, async () => {
    const cleared = {
      state: undefined,
      decisions: undefined,
      next: undefined,
      verification: undefined,
      records: undefined,
    };
    const handoff: Handoff = {
      ...readHandoff(root, task.name),
      version: 1,
      task: task.name,
      written: stamp(memory),
      ...cleared,
      ...content,
    };
    const texts = {
      [`${task.folder}/handoff.json`]: formatJson(handoff),
      [`${task.folder}/handoff.md`]: renderHandoff(handoff),
    };
    applyChanges(
      root,
      Object.entries(texts).map(([path, after]) => ({ path, before: readText(join(root, path), path), after })),
    );
    return { ...handoff, path: `${task.folder}/handoff.md` };
  });
}
