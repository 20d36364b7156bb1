// Answers the call that has just broken a rule.
import { describeProblem } from '@keelson/core';
import { checkRules } from '@keelson/rule-checks';
import { workOf } from './conversation.ts';
import type { Conversation } from './hook.ts';
import { bullets, placed } from './wording.ts';

/**
 * What the agent should hear about rules after a call has changed `paths` of a worktree. `once` has what would be the
 * same after each further call.
 */
export async function checkCall(
  conversation: Conversation,
  worktree: string,
  paths: readonly string[],
): Promise<{ now: string; once: string[] }> {
  const work = workOf(conversation, worktree);
  try {
    const { broken, pending, problems } = await checkRules(worktree, work.files(), { midway: true, only: paths });
    const places = broken.map(placed);
    return {
      now: bullets('Keelson: that change breaks rules of this project. Mend it before you go on:', places),
      once: [
        ...pending.map(({ message }) => `Keelson: before you stop: ${message}`),
        ...problems.map((problem) => `Keelson: a rule was not checked. Tell the user. ${describeProblem(problem)}`),
      ],
    };
  } finally {
    work.trees.close();
  }
}
