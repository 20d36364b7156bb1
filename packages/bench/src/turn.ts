// What the hooks add to one ordinary turn of an agent.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFiles } from './checkpoints.ts';
import { hookOf, payloadOf } from './guard.ts';
import { bin, commitAll, median, milliseconds, repository, run, scratch } from './measure.ts';
import { prose } from './memory.ts';
import { jsonLines } from './stores.ts';

interface Event {
  kind: string;
  payload: string;
  /** What the tool itself does, just before this event. */
  effect?(): void;
}

const FILES = sourceFiles(2000, 'committed');
const PATHS = Object.keys(FILES);
const RECORDS = 200;
const TURNS = 9;
const READING = ['git status --short', 'ls src', 'git diff --stat', 'grep -rn total src/m1', 'git log --oneline -5'];
const text = prose(5);

/** Every tenth file has a record about it, so a turn's nine files bring about one. */
function project(): string {
  const root = repository('turn', { ...FILES, 'empty.js': '', 'package.json': '{"scripts":{"test":"vitest run"}}' });
  const records = Array.from({ length: RECORDS }, (_, n) => ({
    title: text(6),
    body: text(40),
    paths: [PATHS[n * 10]],
  }));
  scratch('', { 'records.jsonl': jsonLines(records) });
  run(root, ['node', bin, 'init', '--hosts', 'all', '--in-place']);
  run(root, ['node', bin, 'memory', 'import', '../records.jsonl']);
  commitAll(root);
  // Git reads a file again for as long as it is as new as the index.
  run(root, ['sh', '-c', 'sleep 2; git status']);
  return root;
}

/** No turn touches a file that an earlier one did, so none is spared any work. */
function eventsOf(root: string, turn: number): Event[] {
  const event = (kind: string, name: string, fields?: object): Event => ({
    kind,
    payload: payloadOf(root, name, { session_id: 'turn', ...fields }),
  });
  const call = (kind: string, tool: string, input: object, effect?: () => void): Event[] => [
    event(`before ${kind}`, `PreToolUse-${tool}`, { tool_input: input }),
    { ...event(`after ${kind}`, `PostToolUse-${tool}`, { tool_input: input }), effect },
  ];
  const files = PATHS.slice(turn * 9, turn * 9 + 9).map((path) => join(root, path));
  const edit = (path: string) =>
    call('an edit', 'Edit', { file_path: path, old_string: '', new_string: 'total();' }, () =>
      appendFileSync(path, 'total();\n'),
    );
  return [
    event('a prompt', 'UserPromptSubmit-none', { prompt: `Please mend the ${text(12)}` }),
    ...files.slice(0, 5).flatMap((path) => call('a read', 'Read', { file_path: path })),
    ...READING.flatMap((command) => call('a read-only command', 'Bash', { command })),
    ...files.slice(5).flatMap(edit),
    ...[1, 2, 3].flatMap(() => call('a test run', 'Bash', { command: 'npm test' })),
    event('a stop', 'Stop-first'),
  ];
}

/** An empty script runs before each event. The first turn fills the caches, and does not count. */
export function turnSpeed(): void {
  const root = project();
  const hook = (payload: string) => run(root, ['sh', '-c', hookOf(root)], payload);
  hook(payloadOf(root, 'SessionStart-startup', { session_id: 'turn' }));
  const turns = Array.from({ length: TURNS + 1 }, (_, turn) =>
    eventsOf(root, turn).map(({ kind, payload, effect }) => {
      effect?.();
      const empty = milliseconds(() => run(root, ['sh', '-c', 'node empty.js']));
      return { kind, empty, time: milliseconds(() => hook(payload)) };
    }),
  ).slice(1);

  const total = (events: (typeof turns)[number], key: 'time' | 'empty') =>
    events.reduce((sum, event) => sum + event[key], 0);
  function row(kind?: string) {
    const own = turns.map((events) => events.filter((event) => kind === undefined || event.kind === kind));
    return {
      events: own[0]?.length,
      ms: Number(median(own.map((events) => total(events, 'time') / events.length)).toFixed(1)),
      ratio: Number(median(own.map((events) => total(events, 'time') / total(events, 'empty'))).toFixed(2)),
    };
  }
  const kinds = new Set(turns.flat().map(({ kind }) => kind));
  console.table({ ...Object.fromEntries([...kinds].map((kind) => [kind, row(kind)])), 'the mean': row() });
}
