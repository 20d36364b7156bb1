// What an event adds to the conversation's journal.

import { fingerprint, type HookEvent, type Step } from '@keelson/core';
import type { Setting } from '@keelson/guard';
import { realPathOf } from '@keelson/guard-project/hook';
import { isLesson, keepSteps } from '@keelson/journal/hook';
import type { Hook } from './hook.ts';
import type { Session } from './session.ts';

const SENT_BACK = 'sent back';

const markOf = (reason: string): string => `${SENT_BACK} ${fingerprint(reason.trim())}`;

/** Some hosts deliver the reason for a refused stop as the next prompt. It holds an oracle's output, and is no person's. */
export function expectAsPrompt(session: Session, reason: string): void {
  session.claim(SENT_BACK);
  session.claim(markOf(reason));
}

function toolSteps({ actions, outcome }: HookEvent, setting: Setting): Step[] {
  if (!outcome) return [];
  return actions.flatMap((action): Step[] => {
    if (action.kind === 'command') return [{ kind: 'command', command: action.command, ...outcome }];
    const hasChanged = (action.kind === 'write' || action.kind === 'delete') && !outcome.failed;
    return hasChanged ? [{ kind: 'change', path: realPathOf(action.path, setting) }] : [];
  });
}

function stepsOf(event: HookEvent, setting: Setting, session: Session): Step[] {
  const { type, prompt, answer, subagent, parent } = event;
  if (type === 'after-tool') return toolSteps(event, setting);
  // What a subagent is asked is another agent's words, and not a person's.
  if (subagent || parent) return [];
  if (answer) return [{ kind: 'answer', text: answer }];
  if (type !== 'prompt' || !prompt) return [];
  return session.take(SENT_BACK) && session.take(markOf(prompt)) ? [] : [{ kind: 'prompt', text: prompt }];
}

/**
 * Keeps the event, and says whether the journal now has something for memory to learn. `changed` has the files that a
 * command changed.
 */
export function keepInJournal(
  hook: Hook,
  event: HookEvent,
  setting: Setting,
  session: Session,
  changed?: readonly string[],
): boolean {
  const where = { ...hook, session: event.parent ?? event.session };
  return keepSteps(where, stepsOf(event, setting, session), changed).some((entry) => isLesson(where, entry));
}
