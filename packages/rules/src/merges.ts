// Conflict markers in what Keelson generates. They need no person: the merged sources say what belongs there.
import { mergeConflict, plainText } from '@keelson/core';
import { findBlock, handWritten, renderBlock, ruleFileOf } from './block.ts';
import type { Draft } from './draft.ts';
import { unlessFaulty } from './model/view.ts';
import type { Manifest } from './schemas.ts';

const HUNK = /^<{7} .*\r?\n([\s\S]*?)(?:^\|{7}(?: .*)?\r?\n[\s\S]*?)?^={7}\r?\n([\s\S]*?)^>{7} .*(?:\r?\n|$)/gm;

/** The text with each conflict settled one way, and then the other. Undefined if it has none. */
export function sidesOf(text: string): [string, string] | undefined {
  if (!mergeConflict(text, '')) return undefined;
  return [text.replace(HUNK, '$1'), text.replace(HUNK, '$2')];
}

/** A rule may well show a conflict in a code fence. */
function showsOnlyExamples(draft: Draft, text: string, file: string): boolean {
  const disputed = unlessFaulty(
    () => findBlock(text, file)?.sections.filter((section) => sidesOf(section.text)),
    undefined,
  );
  return disputed?.every(({ id }) => sidesOf(draft.read(ruleFileOf(id)) ?? '')) ?? false;
}

/** Takes the disputed sections out of each block, where both sides agree on all that people wrote around it. */
export function settleBlocks(draft: Draft, manifest: Manifest): void {
  for (const [file, owned] of Object.entries(manifest.blocks)) {
    const text = unlessFaulty(() => draft.read(file), undefined) ?? '';
    const sides = sidesOf(text);
    if (!sides || showsOnlyExamples(draft, text, file)) continue;
    const [ours, theirs] = sides.map((side) => unlessFaulty(() => findBlock(side, file), undefined));
    if (!ours || !theirs || plainText(handWritten(sides[0], file)) !== plainText(handWritten(sides[1], file))) continue;
    const agreed = ours.sections.filter((one) =>
      theirs.sections.some(({ id, text }) => id === one.id && text === one.text),
    );
    owned.sections = owned.sections.filter((id) => agreed.some((section) => section.id === id));
    draft.write(file, ours.before + renderBlock(agreed, false) + ours.after);
  }
}
