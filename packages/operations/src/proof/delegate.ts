import { quoteWord } from '@keelson/guard/quote';

export const commandLine = (words: readonly string[]): string => words.map(quoteWord).join(' ');
