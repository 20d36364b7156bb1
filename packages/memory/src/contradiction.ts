import { positionsDisagree, sentencesOf, stanceOf } from '@keelson/core';
import { termsOf } from '@keelson/search';
import type { Note } from './notes.ts';

const stancesOf = (text: string) => text.split('\n').flatMap(sentencesOf).slice(0, 200).map(stanceOf);

export function seemsToContradict(one: Note, other: Note): boolean {
  const theirs = stancesOf(other.body).map(({ topic, position }) => ({ words: new Set(termsOf(topic)), position }));
  return stancesOf(one.body).some(({ topic, position }) => {
    const words = termsOf(topic);
    return theirs.some((stance) => {
      const shared = words.filter((word) => stance.words.has(word)).length;
      const isSameTopic = shared >= 2 && shared / (words.length + stance.words.size - shared) >= 0.75;
      return isSameTopic && positionsDisagree(position, stance.position);
    });
  });
}
