// What a first `init` can offer, from the project's stack.
import type { OperationContext, Profile } from '@keelson/core';

export interface Offers {
  oracle?: string;
  done?: boolean;
  profile?: Profile;
  /** The offers that were not taken up, as things that the user can do. */
  open: string[];
}

const named = (oracle: string | { command: string; cwd: string }): string =>
  typeof oracle === 'string' ? `\`${oracle}\`` : `\`${oracle.command}\` in ${oracle.cwd}`;

export async function makeOffers(
  context: OperationContext,
  given: Omit<Offers, 'open'>,
  mayAsk: boolean,
): Promise<Offers> {
  const { findStack, proposedOracles, suggestedProfile } = await import('@keelson/insight');
  const stack = findStack(context);
  const offers: Offers = { ...given, open: [] };
  async function accepts(question: string, reason: string, flag: string): Promise<boolean> {
    const answer = mayAsk ? await context.confirm(question, reason, 'no default') : undefined;
    if (answer === undefined) offers.open.push(`${reason} To use it: keelson init ${flag}`);
    return answer === true;
  }
  const { test } = stack.commands;
  const found = Object.values(proposedOracles(stack)).map(named).join(', ');
  if (
    !given.oracle &&
    !given.done &&
    test &&
    (await accepts(
      `Run \`${test}\` whenever an agent stops after a change?`,
      `These seem to check the project, and could prove that an agent's work is done: ${found}.`,
      `--done, or for the tests alone: keelson init --done --oracle "${test}"`,
    ))
  )
    Object.assign(offers, { oracle: test, done: true });
  const { profile, reason } = (!given.profile && suggestedProfile(context.root, stack)) || {};
  if (
    profile &&
    (await accepts(
      `Use the ${profile} profile?`,
      `The ${profile} profile, in which a person approves each record, may suit: ${reason}.`,
      `--profile ${profile}`,
    ))
  )
    offers.profile = profile;
  return offers;
}
