// Which files a check is about.
import { extname } from 'node:path';
import type { RuleCheck } from '@keelson/rules/checks';
import { languageOf } from '@keelson/syntax';

/** One file for each grammar. */
const SAMPLES = ['a.ts', 'a.tsx', 'a.py', 'a.go', 'a.rs', 'a.java'];
/** Source code that has no grammar here. */
const OTHER_SOURCE = /\.(vue|svelte|astro|rb|php|kts?|scala|cs|swift|dart|c|h|cc|cpp|hpp|exs?|lua|zig)$/i;

/** The extensions that a glob ends in, as `*.{ts,py}` does. None for a folder. */
function extensionsOf(glob: string): string[] {
  const [, ending = ''] = /[^/]\.(\w+|\{[\w, ]+\})$/.exec(glob) ?? [];
  return ending.match(/\w+/g)?.map((extension) => `.${extension}`) ?? [];
}

/** A file name for each grammar that the rule's globs can reach. */
export function samplesFor({ paths }: RuleCheck): string[] {
  const named = paths.filter((glob) => !glob.startsWith('!')).map(extensionsOf);
  if (named.length === 0 || named.some((extensions) => extensions.length === 0)) return SAMPLES;
  return [...new Set(named.flat())].map((extension) => `a${extension}`).filter(languageOf);
}

/** A match has every word of the pattern that is not a variable. This spares most files the parser. */
export function mayMatch({ pattern }: RuleCheck, text: string): boolean {
  const words = pattern.replace(/\/\*.*?\*\/|\s(\/\/|#) .*/g, '').match(/(?<![\w$])[A-Za-z_]\w*/g) ?? [];
  return words.every((word) => text.includes(word));
}

/** Whether a `code` check is plainly meant for a file that has no grammar, as it is not for a README among sources. */
export function isMeantFor(check: RuleCheck, path: string, text: string): boolean {
  if (samplesFor(check).length === 0) return true;
  const isNamed = check.paths.flatMap(extensionsOf).includes(extname(path));
  return (isNamed || OTHER_SOURCE.test(path)) && mayMatch(check, text);
}
