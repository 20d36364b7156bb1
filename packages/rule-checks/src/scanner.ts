// Runs `code` and `text` checks over files, and keeps account of whatever could not be checked.
import type { ChangedFile } from '@keelson/change';
import type { Problem } from '@keelson/core';
import type { RuleCheck } from '@keelson/rules/checks';
import { languageOf } from '@keelson/syntax';
import { isMeantFor, mayMatch } from './coverage.ts';
import { faultsOf, LANGUAGES } from './faults.ts';
import { type Match, matchesAt } from './matches.ts';
import { openSearcher } from './search.ts';

export type ProjectFile = Pick<ChangedFile, 'path' | 'unread'> & { text: string };

export interface Scanner {
  /** Whether a check can be run on a file. If it is meant for that file and cannot, that is a problem. */
  reads(check: RuleCheck, file: ProjectFile): boolean;
  /** Undefined where the search failed. */
  matches(check: RuleCheck, path: string, text: string): Promise<Match[] | undefined>;
  /** Looks for a fault in a pattern that no search has shown to work. */
  validate(check: RuleCheck): Promise<void>;
  /** Ends the parser, and gives one problem for each check and cause. */
  finish(): Problem[];
}

/** One odd file does not end a check, but a pattern that runs away everywhere must not be tried everywhere. */
const MAX_FAILURES = 2;
const MAX_NAMED = 3;

/** Of a file that is too large to read, only the name says that it is not text. */
const MEDIA = /\.(png|jpe?g|gif|webp|mp[34]|mov|webm|wav|pdf|zip|gz|tgz|jar|wasm|ttf|otf|woff2?)$/i;

const REMEDIES: Partial<Record<RuleCheck['kind'], string>> = {
  code: "Simplify the pattern, or take the file out of the rule's paths.",
  text: "Avoid a repetition inside a repetition, such as (a+)+, or take the file out of the rule's paths.",
};

function needsSearch(check: RuleCheck, path: string, text: string): boolean {
  return text !== '' && (check.kind !== 'code' || (languageOf(path) !== undefined && mayMatch(check, text)));
}

function named(paths: string[]): string {
  const more = paths.length - MAX_NAMED;
  return `${paths.slice(0, MAX_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** `rules` are all that an excuse could name. No search starts after `timeLimit` milliseconds. */
export function openScanner(rules: readonly RuleCheck[], timeLimit: number): Scanner {
  const searcher = openSearcher();
  const deadline = Date.now() + timeLimit;
  const faults: Problem[] = [];
  const validated = new Set<RuleCheck>();
  const failures = new Map<RuleCheck, string[]>();
  const skipped = new Map<string, { check: RuleCheck; why: string; remedy?: string; paths: Set<string> }>();

  function skip(check: RuleCheck, path: string, why: string, remedy?: string): undefined {
    const key = `${check.file}:${check.line} ${why}`;
    const entry = skipped.get(key) ?? { check, why, remedy, paths: new Set() };
    skipped.set(key, entry);
    entry.paths.add(path);
  }

  async function validate(check: RuleCheck): Promise<void> {
    if (validated.has(check) || failures.has(check) || Date.now() > deadline) return;
    validated.add(check);
    faults.push(...((await faultsOf(check, searcher)).problems ?? []));
  }

  return {
    validate,
    reads(check, { path, text, unread }) {
      const hasGrammar = check.kind !== 'code' || languageOf(path) !== undefined;
      if (unread === 'too large' && hasGrammar && !MEDIA.test(path))
        skip(check, path, 'A file may have 2 MB.', `Take it out of the rule's paths, as with "!${path}".`);
      if (!hasGrammar && !unread && isMeantFor(check, path, text))
        skip(check, path, 'There is no grammar for that kind of file.', LANGUAGES);
      return hasGrammar && !unread;
    },
    async matches(check, path, text) {
      if (!needsSearch(check, path, text)) return [];
      const remedy = REMEDIES[check.kind];
      const earlier = failures.get(check) ?? [];
      if (earlier.length >= MAX_FAILURES) return skip(check, path, earlier.at(-1) ?? '', remedy);
      if (Date.now() > deadline) return skip(check, path, `All checks together may take ${timeLimit / 1000} s.`);

      const { spans, failure } = await searcher.search(check, path, text);
      if (failure) {
        failures.set(check, [...earlier, failure]);
        return skip(check, path, failure, remedy);
      }
      if (spans) validated.add(check);
      else await validate(check);
      return matchesAt(spans ?? [], text, check, rules);
    },
    finish() {
      searcher.close();
      const gaps = [...skipped.values()].map(({ check: { file, line, kind }, why, remedy, paths }) => {
        return { file, line, message: `This "${kind}" check did not run on ${named([...paths])}. ${why}`, remedy };
      });
      return [...faults, ...gaps];
    },
  };
}
