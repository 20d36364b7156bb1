// The process that runs ast-grep. Native code cannot be interrupted, and deep nesting overflows its stack, so it runs
// where it can be killed and can crash. Import this only with `import()`: a bundler then gives it a file of its own.
import { fileURLToPath } from 'node:url';
import { errorMessage } from '@keelson/core';
import { type SyntaxNode, treeOf } from '@keelson/syntax';
import { type Reading, readingsOf } from './readings.ts';
import type { Span } from './search.ts';

export interface Question {
  pattern: string;
  /** Its name chooses the grammar. */
  file: string;
  text: string;
}

/** `spans` is absent if the pattern is not code of that language. */
export type Answer = { spans?: Span[]; error?: string };

const FLAG = '--serve-syntax';

/** The arguments with which Node starts it. */
export const commandLine = [fileURLToPath(import.meta.url), FLAG];

const readings = new Map<string, Reading[]>();
let last: (Question & { root: SyntaxNode }) | undefined;

function spansOf(question: Question): Span[] | undefined {
  const { pattern, file, text } = question;
  const key = `${file.split('.').at(-1)} ${pattern}`;
  const known = readings.get(key) ?? readingsOf(pattern, file);
  readings.set(key, known);
  if (known.length === 0) return undefined;
  if (last?.file !== file || last.text !== text) last = { ...question, root: treeOf(file, text) };
  const found = last.root.findAll({ rule: { any: known.map((reading) => ({ pattern: reading })) } } as never);
  const ranges = found.map((node) => node.range());
  const spans = ranges.map(({ start, end }) => ({ start: start.index, end: end.index }));
  // Two readings can find a node and its only child.
  return spans.filter(({ start, end }, index) => start !== spans[index - 1]?.start || end !== spans[index - 1]?.end);
}

function answer(question: Question): Answer {
  try {
    return { spans: spansOf(question) };
  } catch (error) {
    return { error: errorMessage(error) };
  }
}

if (process.argv[2] === FLAG) process.on('message', (question: Question) => process.send?.(answer(question)));
