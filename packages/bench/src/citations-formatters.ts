// Real formatters on real code. What they change should stay fresh, and an edit under them should still go stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openMemory, type Place } from '@keelson/memory';
import { execaSync } from 'execa';
import {
  citeAll,
  dropFingerprints,
  type Files,
  filesAt,
  keyOf,
  linesAt,
  namesAt,
  randomPlaces,
  share,
  shuffled,
  staleKeys,
} from './citations-corpus.ts';
import { env, repository, scratch, seededRandom } from './measure.ts';

interface Formatter {
  files: RegExp;
  /** Formats the files that follow in place, in a style that few projects use, and reads no settings or plugins. */
  command: string;
  /** For a formatter that has one style only: makes formatted code untidy. */
  untidy?(text: string): string;
}

const FORMATTERS: Record<string, Formatter> = {
  black: { files: /\.py$/, command: 'black --quiet --workers 1 --line-length 60 --skip-magic-trailing-comma' },
  prettier: {
    files: /\.[cm]?[jt]sx?$/,
    command: 'prettier --write --no-config --no-editorconfig --print-width 60 --tab-width 3 --no-semi',
  },
  gofmt: {
    files: /\.go$/,
    command: 'gofmt -w',
    untidy: (text) =>
      text
        .replace(/^(\t+if )([^;{}"`\n]+) \{$/gm, '$1($2){')
        .replace(/^(\t+\w+) (:?=) ([^"`/\n]*[\w)])$/gm, '$1$2$3;')
        .replace(/(?<=^import \(\n)(?:\t.+\n)+/m, (block) => `${block.trimEnd().split('\n').reverse().join('\n')}\n`),
  },
  rustfmt: {
    files: /\.rs$/,
    command: 'rustfmt --edition 2021 --config max_width=60,tab_spaces=2,match_block_trailing_comma=true',
  },
};
const FILES = 60;
const CITATIONS = 500;
const EDITED_CITATIONS = 100;

/** Edits that leave a program valid and change what it does. */
const EDITS: [RegExp, string][] = [
  [/ == /, ' != '],
  [/ && /, ' || '],
  [/ \+ /, ' - '],
  [/(?<=[ (])\d+(?=[,;)]|$)/, '7$&'],
  [/(?<=\(["'][A-Za-z]+) (?=[a-z])/, '  '],
  [/(?<=\w\()(\w+), (?!\1\))(\w+)\)/, '$2, $1)'],
  [/(?<=\.)[a-z]\w+(?=\()/, '$&2'],
];

function write(root: string, files: Files): void {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
}

/** The files after the formatter. One that it cannot parse stays as it is. */
function formatted({ command }: Formatter, files: Files): Files {
  const [program = '', ...args] = command.split(' ');
  const root = scratch(`formatting-${program}`, files);
  const names = Object.keys(files);
  // rustfmt follows `mod` into other files, which may not be in the sample, unless it reads its input from a pipe.
  if (program === 'rustfmt') {
    const piped = (input: string) =>
      execaSync(program, args, { cwd: root, input, reject: false, stripFinalNewline: false });
    return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, piped(text).stdout || text]));
  }
  execaSync(program, [...args, ...names], { cwd: root, reject: false });
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(root, name), 'utf8')]));
}

function isComment(lines: string[], index: number): boolean {
  const before = lines.slice(0, index + 1).join('\n');
  return /\/\/|#|\*\//.test(lines[index] ?? '') || before.lastIndexOf('/*') > before.lastIndexOf('*/');
}

/** Makes an edit in each of some places that do not overlap, and gives those places. */
function edit(files: Files, places: Place[], random: () => number): Place[] {
  const edited: Place[] = [];
  for (const place of places) {
    const { file, from, to } = place;
    const isTaken = edited.some((other) => other.file === file && other.from <= to && other.to >= from);
    const lines = files[file]?.split('\n') ?? [];
    const choices = linesAt(files, place).flatMap((line, index) =>
      EDITS.flatMap(([pattern, text]) => (pattern.test(line) ? [{ index, line: line.replace(pattern, text) }] : [])),
    );
    const [choice] = shuffled(choices, random).filter(({ index }) => !isComment(lines, from - 1 + index));
    if (isTaken || !choice) continue;
    files[file] = lines.with(from - 1 + choice.index, choice.line).join('\n');
    if (edited.push(place) === EDITED_CITATIONS) break;
  }
  return edited;
}

async function measure(name: string, formatter: Formatter, files: Files, random: () => number): Promise<void> {
  const root = repository(name.replace(/\W+/g, '-'), files);
  const memory = openMemory({ root, env });
  const { cited, records } = await citeAll(memory, randomPlaces(files, CITATIONS, random));
  const staleIn = async (version: Files, places: Place[]) => {
    write(root, version);
    const stale = await staleKeys(memory);
    return places.map(keyOf).filter((key) => stale.has(key));
  };
  const after = formatted(formatter, files);
  const rewritten = cited.filter((place) => !after[place.file]?.includes(linesAt(files, place).join('\n')));
  const stale = await staleIn(after, cited);
  const changed = { ...files };
  const edited = edit(changed, cited, random);
  const caught = await staleIn(formatted(formatter, changed), edited);
  dropFingerprints(memory, records);
  const staleOlder = await staleIn(after, cited);
  memory.close();

  console.log(`${name}: rewrote ${share(rewritten.length, cited.length)}`);
  console.log(
    `  Stale: ${share(stale.length, cited.length)}. Without fingerprints: ${share(staleOlder.length, cited.length)}`,
  );
  console.log(`  Edited, formatted and caught: ${share(caught.length, edited.length)}`);
  for (const key of stale) console.log(`    stale ${key}`);
  for (const key of edited.map(keyOf)) if (!caught.includes(key)) console.log(`    missed ${key}`);
}

/** Takes git repositories, each as `FOLDER` or `FOLDER@COMMIT`. The formatters have to be on `PATH`. */
export async function underFormatters(repositories: string[]): Promise<void> {
  for (const given of repositories) {
    const [folder = '', commit = 'HEAD'] = given.split('@');
    for (const [name, formatter] of Object.entries(FORMATTERS)) {
      const random = seededRandom(5);
      const names = shuffled(namesAt(folder, commit, formatter.files), random).slice(0, FILES);
      if (names.length < FILES / 4) continue;
      if (execaSync(name, ['--help'], { reject: false }).exitCode === undefined)
        throw new Error(`${name} is not on PATH.`);
      const { untidy = (text: string) => text } = formatter;
      const files = Object.entries(filesAt(folder, commit, names)).map(([file, text]) => [file, untidy(text)]);
      await measure(`${given}, ${name}`, formatter, Object.fromEntries(files), random);
    }
  }
}
