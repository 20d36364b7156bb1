// Turns what a reader meets, in order, into steps.
import { type Action, plainText, type Step } from '@keelson/core';
import { pathsLike } from './files.ts';
import { withoutKeelsonText } from './text.ts';

/** How much of an output is kept at each of its ends. */
const KEPT_CHARACTERS = 3000;

export interface Recorder {
  /** A reader may cut this short, to follow a rewind. */
  steps: Step[];
  /** Sets the time of the steps that follow, from an ISO time or milliseconds. */
  at(time: unknown): void;
  /** A message to the agent, which ends its turn. Give '' for one that the person did not write. */
  prompt(text: string): void;
  /** A message of the agent. It stays as the answer unless the agent goes on in the same turn. */
  said(text: string): void;
  /** The agent called a tool, so what it last said was not its answer. */
  wentOn(): void;
  command(command: string | undefined, failed: boolean | undefined, output: string): void;
  /** The writes and deletions among the actions of a call that succeeded. */
  changed(actions: readonly Action[], cwd: string): void;
}

function endsOf(output: string): string {
  if (output.length <= 2 * KEPT_CHARACTERS) return output;
  const ends = `${output.slice(0, KEPT_CHARACTERS)}\n…\n${output.slice(-KEPT_CHARACTERS)}`;
  // A slice keeps the whole string in memory, and may split a character. A copy through UTF-8 mends both.
  return Buffer.from(ends).toString();
}

export function recorder(): Recorder {
  const steps: Step[] = [];
  let time: { at?: string } = {};
  let lastSaid: Step | undefined;

  function wentOn(): void {
    if (lastSaid && steps.at(-1) === lastSaid) steps.pop();
    lastSaid = undefined;
  }

  return {
    steps,
    wentOn,
    at(value) {
      const date = new Date(typeof value === 'string' || typeof value === 'number' ? value : Number.NaN);
      time = Number.isNaN(date.getTime()) ? {} : { at: date.toISOString() };
    },
    prompt(message) {
      lastSaid = undefined;
      const text = withoutKeelsonText(plainText(message)).trim();
      if (text) steps.push({ kind: 'prompt', text, ...time });
    },
    said(message) {
      const text = plainText(message).trim();
      if (!text) return;
      wentOn();
      lastSaid = { kind: 'answer', text, ...time };
      steps.push(lastSaid);
    },
    command(command, failed, output) {
      wentOn();
      if (command) steps.push({ kind: 'command', command, failed, output: endsOf(output), ...time });
    },
    changed(actions, cwd) {
      wentOn();
      const paths = actions.flatMap((action) =>
        action.kind === 'write' || action.kind === 'delete' ? pathsLike(cwd).resolve(cwd, action.path) : [],
      );
      for (const path of new Set(paths)) steps.push({ kind: 'change', path, ...time });
    },
  };
}
