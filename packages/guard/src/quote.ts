// Quoting for POSIX shells. It imports nothing, so any start-up path can afford it.

// zsh expands a word that starts with `=` to the path of a program.
const MEANS_ITSELF = /^(?!=)[\w@%+=:,./-]+$/;
const WAS_QUOTED = /[\s'"]|^$/;

/** Spells a word so that a POSIX shell reads it as one literal argument. A plain word is left bare. */
export function quoteWord(word: string): string {
  return MEANS_ITSELF.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/**
 * Rebuilds a command line from the words that a shell split it into. Only a word that is empty, or has white space or
 * a quote in it, is quoted again, so `&&`, `>` and `*` keep their meaning. A single word is taken as the whole line.
 */
export function rejoinWords(words: readonly string[]): string {
  if (words.length === 1) return words.join('');
  return words.map((word) => (WAS_QUOTED.test(word) ? quoteWord(word) : word)).join(' ');
}
