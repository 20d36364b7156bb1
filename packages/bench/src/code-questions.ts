// A store made of source code: each function is a record, and its documentation is the question that should find it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { seededRandom } from './measure.ts';
import type { Store } from './stores.ts';

interface Documented {
  name: string;
  documentation: string;
  code: string;
}

const MAX_RECORDS = 1000;
const MAX_QUESTIONS = 250;
const MIN_WORDS = 4;
const MIN_LINES = 3;

const indentOf = (line: string) => line.search(/\S/);

function* docstrings(lines: string[]): Generator<Documented> {
  for (const [start, line] of lines.entries()) {
    const name = /^\s*(?:async )?def (\w+)/.exec(line)?.[1];
    if (!name) continue;
    const isOutside = (next: string) => next.trim() && indentOf(next) <= indentOf(line) && !/^\s*\)/.test(next);
    const end = lines.findIndex((next, at) => at > start && isOutside(next));
    const [head = '', documentation, ...rest] = lines
      .slice(start, end < 0 ? undefined : end)
      .join('\n')
      .split('"""');
    if (documentation && head.trimEnd().endsWith(':')) yield { name, documentation, code: head + rest.join('"""') };
  }
}

/** Go, Rust, JavaScript and TypeScript, as their formatters lay them out. */
function* leadingComments(lines: string[]): Generator<Documented> {
  const marker = /^\s*(\/\/+|\/\*+|\*\/?)/;
  for (const [start, line] of lines.entries()) {
    const name = /\b(?:func|fn|function) (?:\([^)]*\) )?(\w+)[(<[]/.exec(line)?.[1];
    if (!name || marker.test(line)) continue;
    const above = lines.findLastIndex((previous, at) => at < start && !marker.test(previous));
    const end = lines.indexOf(`${line.slice(0, indentOf(line))}}`, start);
    const comment = lines.slice(above + 1, start).map((text) => text.replace(marker, '').replace(/\*\/$/, ''));
    // Go opens a comment with the function's name, which would give the answer away.
    const documentation = comment.join('\n').trim().replace(`${name} `, '');
    yield { name, documentation, code: lines.slice(start, end + 1).join('\n') };
  }
}

const firstSentence = (text: string) => (text.trim().split(/\.\s|\n\s*\n/, 1)[0] ?? '').replace(/\s+/g, ' ');

/** A sample of the documented functions under a folder, to be found by what they do and by their names. */
export function codeStore(folder: string): Store {
  const random = seededRandom(1);
  const found = globSync('**/*.{py,go,rs,js,ts}', { cwd: folder, ignore: ['**/node_modules', '**/*test*{,/**}'] })
    .sort()
    .flatMap((file) => {
      const read = file.endsWith('.py') ? docstrings : leadingComments;
      return [...read(readFileSync(join(folder, file), 'utf8').split(/\r?\n/))];
    })
    .map((each) => ({ ...each, query: firstSentence(each.documentation), order: random() }))
    .filter(({ query, code }) => query.split(' ').length >= MIN_WORDS && code.trim().split('\n').length >= MIN_LINES);
  const sample = [...new Map(found.map((each) => [each.query, each])).values()]
    .sort((a, b) => a.order - b.order)
    .slice(0, MAX_RECORDS)
    .map((each, index) => ({ ...each, id: `f${index}` }));
  const asked = sample.slice(0, MAX_QUESTIONS);
  const named = (name: string) => sample.filter((each) => each.name === name).map(({ id }) => id);
  return {
    records: sample.map(({ id, code }) => ({ id, body: code })),
    questions: asked.flatMap(({ id, query, name }) => [
      { kind: 'by purpose', query, evidence: [id] },
      { kind: 'by name', query: name, evidence: named(name) },
    ]),
  };
}
