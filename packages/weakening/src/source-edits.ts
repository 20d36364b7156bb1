// What a change did to the source, which can explain what it did to the tests.
import type { ChangedFile } from '@keelson/change';
import { without } from './lists.ts';
import { isForeign, isProse, roleOf } from './paths.ts';

export interface SourceEdits {
  /** Whether any source changed. */
  exist: boolean;
  /** Names that the source declared and no longer has. */
  gone: Set<string>;
  /** Whether the source had the same change of words or numbers as this text. */
  explain(before: string, after: string): boolean;
}

const WORD = /\d+(?:\.\d+)?|[\p{L}_][\p{L}\p{N}_]*/gu;
const DECLARATIONS = [
  /\b(?:def|function|func|fn|class|struct|enum|trait|interface|type|mod|const|static)\s+(?:\([^()\n]{0,80}\) )?(\w+)/g,
  /^[ \t]*(?:[\w<>[\],.?]+ ){0,6}(\w+)\([^()\n]{0,200}\)[^;\n]{0,80}\{$/gm,
  /^[ \t]*(?:pub |self\.|this\.|exports\.)?(\w+)\??(?::| =|,$| {1,30}[\w*[\].]+$)/gm,
  /["'`]-{0,2}(\w+)["'`]/g,
];
const ANYWHERE = /^([\d.]+|true|false|null|undefined)$/;

export const wordsOf = (text = ''): string[] => text.match(WORD) ?? [];

export const linesOf = (text = ''): string[] => text.split('\n').flatMap((line) => line.trim() || []);

/** Rust keeps its tests at the end of the file that they test. */
export function sourcePart(path: string, text = ''): string {
  const start = path.endsWith('.rs')
    ? text.search(
        /#\[(cfg\([^\n]{0,80}\btest\b[^\n]{0,80}\]\s*(#\[[^\n]{0,200}\n\s*)?(pub )?mod \w+ \{|(\w+::)?test\b)/,
      )
    : -1;
  return start < 0 ? text : text.slice(0, start);
}

function goneFrom({ before, after }: { before: string; after: string }, removed: string): string[] {
  const kept = new Set(wordsOf(after));
  const declared = DECLARATIONS.flatMap((pattern) => [...(after ? removed : before).matchAll(pattern)]);
  return declared.flatMap(([, name = '']) => (name.length > 2 && !kept.has(name) ? name : []));
}

export function sourceEdits(files: readonly ChangedFile[]): SourceEdits {
  const sources = files
    .filter(
      ({ path }) =>
        roleOf(path) === 'source' ||
        (roleOf(path) === 'other' && !isProse(path) && !isForeign(path) && !/[.-]lock\b/.test(path)),
    )
    .map(({ path, before, after }) => {
      const texts = { before: sourcePart(path, before), after: sourcePart(path, after) };
      const [was, is] = [linesOf(texts.before), linesOf(texts.after)];
      return {
        ...texts,
        isCode: roleOf(path) === 'source',
        removed: without(was, is).join('\n'),
        added: without(is, was).join('\n'),
      };
    });
  // A test has to follow its data to a new path.
  const moved = files.filter(({ path, from }) => from && ['expected', 'fixture'].includes(roleOf(path)));
  const added = new Set([...sources.map((source) => source.added), ...moved.map(({ path }) => path)].flatMap(wordsOf));
  const removed = new Set(
    [...sources.map((source) => source.removed), ...moved.map(({ from }) => from)].flatMap(wordsOf),
  );
  const code = sources.filter(({ isCode }) => isCode);
  const exist = code.some((source) => source.added || source.removed);
  return {
    exist,
    gone: new Set(code.flatMap((source) => goneFrom(source, source.removed)).filter((name) => !added.has(name))),
    explain(before, after) {
      const [was, is] = [new Set(wordsOf(before)), new Set(wordsOf(after))];
      const [gained, lost] = [[...is].filter((word) => !was.has(word)), [...was].filter((word) => !is.has(word))];
      // Any code has numbers in it, so they count only where the source swapped the very same ones.
      if ([...gained, ...lost].every((word) => ANYWHERE.test(word))) {
        const isSwap =
          gained.every((word) => added.has(word) && !removed.has(word)) && lost.every((word) => removed.has(word));
        return isSwap && gained.length + lost.length > 0;
      }
      const mostly = (words: string[], among: Set<string>) =>
        words.filter((word) => among.has(word)).length * 2 > words.length;
      return gained.length > 0 ? mostly(gained, added) : mostly(lost, removed);
    },
  };
}
