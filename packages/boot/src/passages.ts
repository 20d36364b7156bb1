// A long prompt is a few lines of the person's own around a paste, and only some of its lines say what is wrong.

const PASSAGE_CHARACTERS = 300;
const MAX_PASSAGES = 8;
/** How much is read at each end of a prompt. */
const END_CHARACTERS = 8000;
const MIDDLE_CHARACTERS = 1_000_000;

const TROUBLE = /err|exception|fail|fatal|fault|panic|denied|refused|cannot|invalid|not found|timed? ?out|warn/i;
const STACK_FRAME = /^(at .*(:\d+|\))$|File ".*", line \d+)/;
const SENTENCE_END = /(?<=[.?!] |[。？！])/;

/** The start and the end of a prompt, where people put their own words, and the first errors between them. */
function abridged(prompt: string): string {
  if (prompt.length <= 2 * END_CHARACTERS) return prompt;
  const middle = prompt.slice(END_CHARACTERS, -END_CHARACTERS).slice(0, MIDDLE_CHARACTERS);
  const troubles = middle.split('\n').filter((line) => TROUBLE.test(line));
  return [prompt, troubles.join('\n'), prompt.slice(-END_CHARACTERS)]
    .map((part) => part.slice(0, END_CHARACTERS))
    .join('\n');
}

/** A line in pieces that fit a passage, cut between sentences where it has any. */
function piecesOf(line: string): string[] {
  const pieces: string[] = [];
  for (const sentence of line.split(SENTENCE_END)) {
    const fits = (pieces.at(-1)?.length ?? Infinity) + sentence.length <= PASSAGE_CHARACTERS;
    if (fits) pieces.push(pieces.pop() + sentence);
    else
      for (let at = 0; at < sentence.length; at += PASSAGE_CHARACTERS)
        pieces.push(sentence.slice(at, at + PASSAGE_CHARACTERS));
  }
  return pieces;
}

/** The parts of a prompt that are worth looking up, each by itself, the most telling first. */
export function passagesOf(prompt: string): string[] {
  const text = abridged(prompt).trim();
  if (text.length <= PASSAGE_CHARACTERS) return [text];
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /\p{L}/u.test(line) && !STACK_FRAME.test(line));
  // A log repeats its lines with other times and counts.
  const distinct = new Map(lines.flatMap(piecesOf).map((piece) => [piece.replace(/\d+/g, '0'), piece]));
  const pieces = [...distinct.values()];
  const troubles = pieces.filter((piece) => TROUBLE.test(piece));
  // The first error is often the cause, and the last its summary.
  const ordered = [pieces[0], pieces.at(-1), troubles[0], troubles.at(-1), ...troubles, ...pieces];
  return [...new Set(ordered.flatMap((piece) => piece ?? []))].slice(0, MAX_PASSAGES);
}
