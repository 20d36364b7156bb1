// Examples in Python's docstrings and Rust's doc comments, which their runners take for tests.
import type { ChangedFile, Finding } from '@keelson/change';
import { clip } from '@keelson/core';
import { languageOf } from '@keelson/syntax';
import { firstDifference } from './expected-files.ts';
import { without } from './lists.ts';
import { isForeign } from './paths.ts';
import { type SourceEdits, wordsOf } from './source-edits.ts';

interface Example {
  file: ChangedFile;
  /** What it runs. */
  input: string;
  /** The same, with what it expects. */
  whole: string;
}

/** A prompt, and the lines up to the next prompt, an empty line or the end of the docstring. */
const PROMPT = /^[ \t]*>>> (.*)((?:\n[ \t]*(?!>>>|"{3}|'{3})\S.*)+)/gm;
const RUST_DOC = /(?<=^[ \t]{0,80}\/\/[/!]).*/gm;
const NOT_RUN = /^.*\b(ignore|no_run|text|should_panic|compile_fail)\b/;

function pythonExamples(text: string): [string, string][] {
  const running = [...text.matchAll(PROMPT)].filter(([whole]) => !whole.includes('+SKIP'));
  return running.map(([whole, input = '']) => [input.split(' # doctest')[0] ?? '', whole]);
}

function rustExamples(text: string): [string, string][] {
  const pieces = text.match(RUST_DOC)?.join('\n').split('```') ?? [];
  const running = pieces.filter((piece, index) => index % 2 === 1 && !NOT_RUN.test(piece));
  return running
    .flatMap((code) => code.match(/(?<=^ {0,80}(# )?)assert\w*![^;]*/gm) ?? [])
    .map((whole) => [whole.slice(whole.indexOf('(') + 1).split(/(?<=\)),/)[0] ?? '', whole]);
}

function examplesIn(file: ChangedFile, text = ''): Example[] {
  const read = languageOf(file.path) === 'rust' ? rustExamples : pythonExamples;
  return read(text).map(([input, whole]) => ({ file, input: input.trim(), whole: whole.replace(/[\s'",]/g, '') }));
}

export function weakenedDoctests(changed: readonly ChangedFile[], edits: SourceEdits): Finding[] {
  const files = changed.filter(({ path }) => /\.(py|rs)$/i.test(path) && !isForeign(path));
  const was = files.flatMap((file) => examplesIn(file, file.before));
  const is = files.flatMap((file) => examplesIn(file, file.after));
  // More examples than before are how a change of behaviour looks.
  if (is.length > was.length) return [];
  const rewritten = new Set(without(is, was, ({ whole }) => whole).map(({ input }) => input));
  const lost = without(was, is, ({ whole }) => whole)
    .filter(({ input }) => rewritten.has(input) || is.length < was.length)
    .filter(({ file, input }) => file.after !== undefined && !wordsOf(input).some((word) => edits.gone.has(word)));
  return [...new Map(lost.map((example) => [example.file, example])).values()].map(({ file, input }) => ({
    file: file.path,
    line: firstDifference(file),
    message: `The doctest of \`${clip(input, 60)}\` ${rewritten.has(input) ? 'now expects something else' : 'no longer runs'}.`,
  }));
}
