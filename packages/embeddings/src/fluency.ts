// To a model that was trained on English, any two texts in another script look alike.

/** The parts of `tokenizer.json` that tell which scripts a model knows. */
interface Definition {
  model?: { vocab?: Record<string, number> | [string, number][] };
  decoder?: { type?: string } | null;
}

/** English vocabularies keep a few hundredths for single foreign letters. Multilingual ones give them about half. */
const MULTILINGUAL_FROM = 0.15;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/u;

function latinShare(text: string): number {
  // In bytes, because one Chinese character says as much as several letters.
  const bytes = (letters: string[]) => Buffer.byteLength(letters.join(''));
  const letters = text.match(/\p{L}/gu) ?? [];
  return 1 - bytes(letters.filter((letter) => OTHER_SCRIPT.test(letter))) / Math.max(1, bytes(letters));
}

/** Says what share of a text the model with this tokenizer can read. */
export function fluencyOf({ model, decoder }: Definition): (text: string) => number {
  const vocabulary = model?.vocab ?? [];
  const tokens = Array.isArray(vocabulary) ? vocabulary.map(([token]) => token) : Object.keys(vocabulary);
  const foreign = tokens.filter((token) => OTHER_SCRIPT.test(token));
  // A vocabulary of bytes does not show its scripts.
  const knowsLatinAlone = decoder?.type !== 'ByteLevel' && foreign.length < MULTILINGUAL_FROM * tokens.length;
  return knowsLatinAlone ? latinShare : () => 1;
}
