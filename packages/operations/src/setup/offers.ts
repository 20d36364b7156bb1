// What a first `init` can offer, from the project's stack.
import type { OperationContext, Profile } from '@keelson/core';

export interface Offers {
  oracle?: string;
  profile?: Profile;
  /** The offers that were not taken up, as things that the user can do. */
  open: string[];
}

export async function makeOffers(
  context: OperationContext,
  given: { oracle?: string; profile?: Profile },
  mayAsk: boolean,
): Promise<Offers> {
  const { findStack, suggestedProfile } = await import('@keelson/insight');
  const stack = findStack(context);
  const offers: Offers = { ...given, open: [] };
  async function accepts(question: string, reason: string, flag: string): Promise<boolean> {
    const answer = mayAsk ? await context.confirm(question, reason, 'no default') : undefined;
    if (answer === undefined) offers.open.push(`${reason} To use it: keelson init ${flag}`);
    return answer === true;
  }
  const { test } = stack.commands;
  if (
    !given.oracle &&
    test &&
    (await accepts(
      'Use it as the oracle "test"?',
      `\`${test}\` seems to run the tests, and could prove that work is done.`,
      `--oracle "${test}"`,
    ))
  )
    offers.oracle = test;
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
