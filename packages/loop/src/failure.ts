// What a failure's output says, and whether two failures are the same one.
import { stripVTControlCharacters } from 'node:util';
import { anySign, type Env, fingerprint } from '@keelson/core';
import { redact, redactVariables } from '@keelson/guard/redact';
import { ALL_CLEAR, PLAIN_FAILURES, TROUBLE } from './failure-signs.ts';

/** What an agent is told when it keeps failing in the same way. */
export const NEW_PLAN =
  'The same failure has now come three times, so the approach is not working. Before the next edit, write down a new plan: what you assumed, what the output shows, and a different cause to test.';

const PLAIN_FAILURE = anySign(PLAIN_FAILURES);
const ANY_TROUBLE = anySign(TROUBLE);
const GOOD_NEWS = anySign(ALL_CLEAR);
/** What a host adds to a command's output. */
const STATUS_LINE = /^\W*exit code:? \d+$|^<.*>$|^Process Group PGID/i;
const CHANGING = [
  // Dates and times
  /\d{4}-\d\d-\d\d[T _][\d:._-]+Z?|\b\d\d?:\d\d(:\d\d)?(\.\d+)?/g,
  // Durations
  /\b\d[\d.,]*\s?(ms|[µun]s|s|secs?|seconds?|milliseconds?|m|mins?|minutes?)(?![a-z])/gi,
  // Labelled numbers, such as pid 4711
  /\b(duration\w*|elapsed|took|time|pid|seed|process|node|chunk id)\W{1,3}[\da-f.]+\b/gi,
  // Temporary paths
  /[\\/](tmp|temp|var[\\/]folders)[\\/][^\s'":)]*/gi,
  // Addresses in memory, UUIDs and local ports
  /\b0x[\da-f]{6,}\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|(localhost|127\.0\.0\.1):\d+/gi,
];

export const linesOf = (output: string) =>
  stripVTControlCharacters(output)
    .split(/\r?\n/)
    .map((line) =>
      line
        .slice(line.lastIndexOf('\r') + 1)
        .trimEnd()
        .slice(0, 400),
    );

/** A line without what differs from run to run. */
export const steady = (line: string): string =>
  CHANGING.reduce((text, pattern) => text.replace(pattern, ''), line).replace(/[\s()=]+/g, '');

export const isGoodNews = (line: string): boolean => GOOD_NEWS.test(line);
export const isPlainFailure = (line: string): boolean => PLAIN_FAILURE.test(line);

/** The same for two runs that differ only in timings, temporary paths and the order of their lines. */
export function failureSignature(output: string): string {
  return fingerprint([...new Set(linesOf(output).map(steady))].sort().join('\n'));
}

/** For hosts that give a command's output without its exit code. */
export const looksFailed = (output: string): boolean =>
  PLAIN_FAILURE.test(linesOf(output.slice(-20_000)).filter(Boolean).join('\n'));

/** The line of a failed command's output that best says why. Empty if there is no output. */
export function failureLine(output: string): string {
  const lines = linesOf(output).filter((line) => /\p{L}/u.test(line) && !STATUS_LINE.test(line));
  const troubled = lines.filter((line) => !GOOD_NEWS.test(line));
  const plain = troubled.find((line) => PLAIN_FAILURE.test(line) && !/^\s*Traceback /.test(line));
  return (plain ?? troubled.find((line) => ANY_TROUBLE.test(line)) ?? lines.at(-1) ?? '').trim();
}

/** The first lines that name a failure, with what follows them, and the summary at the end. Secrets are masked. */
export function usefulPart(output: string, limit = 4000, env: Env = {}): string {
  // A secret that has been cut at a line's end, or parted from its first line, could no longer be known.
  const lines = linesOf(redact(redactVariables(stripVTControlCharacters(output), env))).filter(Boolean);
  const kept = new Set<number>();
  let room = limit;
  function keep(index: number, reserve: number): void {
    const line = lines[index];
    if (line === undefined || kept.has(index) || room - line.length < reserve) return;
    kept.add(index);
    room -= line.length + 1;
  }
  function keepAround(pattern: RegExp): void {
    for (const [index, line] of lines.entries()) {
      if (room <= 0 || !pattern.test(line) || GOOD_NEWS.test(line)) continue;
      for (let near = index - 1; near <= index + 6; near += 1) keep(near, 0);
    }
  }
  const backwards = [...lines.keys()].reverse();
  for (const index of backwards.slice(0, 12)) keep(index, limit * 0.75);
  keepAround(PLAIN_FAILURE);
  keepAround(ANY_TROUBLE);
  for (const index of backwards.slice(0, 200)) keep(index, 0);
  const chosen = [...kept].sort((a, b) => a - b);
  return chosen.map((index) => `${index > 0 && !kept.has(index - 1) ? '…\n' : ''}${lines[index]}`).join('\n');
}
