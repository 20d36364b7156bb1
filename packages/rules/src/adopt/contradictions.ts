import { positionsDisagree, stanceOf } from '@keelson/core';
import { statementsOf } from './merge.ts';

export interface Statement {
  file: string;
  text: string;
}

/** Pairs of statements from different files that seem to disagree. */
export function contradictionsAmong(texts: readonly Statement[]): Statement[][] {
  const topics = new Map<string, (Statement & { position: string })[]>();
  for (const { file, text } of texts) {
    for (const statement of statementsOf(text)) {
      const { topic, position } = stanceOf(statement);
      if (!topic.includes(' ')) continue;
      if (!topics.has(topic)) topics.set(topic, []);
      topics.get(topic)?.push({ file, text: statement, position });
    }
  }
  return [...topics.values()].flatMap((statements) => {
    // A file that says it several ways is listing cases, such as "Step 1" and "Step 2".
    const varied = new Set<string>();
    const firstOf = new Map<string, (typeof statements)[number]>();
    for (const statement of statements) {
      const first = firstOf.get(statement.file);
      if (!first) firstOf.set(statement.file, statement);
      else if (first.position !== statement.position) varied.add(statement.file);
    }
    const [one, ...rest] = [...firstOf.values()].filter(({ file }) => !varied.has(file));
    const other = rest.find(({ position }) => one && positionsDisagree(one.position, position));
    return one && other ? [[one, other].map(({ file, text }) => ({ file, text }))] : [];
  });
}
