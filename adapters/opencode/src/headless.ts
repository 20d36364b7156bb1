import type { Headless } from '@keelson/core';
import { jsonLines, objectIn, textIn } from '@keelson/core/codec';

// The built-in plan agent is not read-only: it still runs commands.
const READ_ONLY = JSON.stringify({
  '*': 'deny',
  read: 'allow',
  grep: 'allow',
  glob: 'allow',
  edit: 'deny',
  bash: 'deny',
  task: 'deny',
  webfetch: 'deny',
});

export const headless: Headless = {
  launch: ({ write, session }) => ({
    args: ['run', '--format', 'json', ...(session ? ['-s', session] : ['--title', 'Keelson job'])],
    env: write ? undefined : { OPENCODE_PERMISSION: READ_ONLY },
  }),
  read({ stdout, stderr }) {
    const events = jsonLines(stdout);
    const last = (wanted: string) => events.findLast(({ type }) => type === wanted);
    const failure = objectIn(last('error')?.error);
    // A call that needs approval ends the run there, with exit code 0.
    const isFinished = textIn(last('step_finish')?.part, 'reason') === 'stop';
    return {
      answer: textIn(last('text')?.part, 'text') ?? '',
      session: textIn(events[0], 'sessionID'),
      error: isFinished
        ? undefined
        : (textIn(failure.data, 'message') ?? `It ended before it had finished. ${stderr.slice(-400)}`),
      refusals: events
        .flatMap(({ part }) => textIn(objectIn(part).state, 'error') ?? [])
        .filter((message) => /Keelson stopped|permission|rejected|prevents/i.test(message)),
    };
  },
  litter: ['.opencode/.gitignore', '.opencode/package*.json', '.opencode/bun.lock', '.opencode/node_modules/**'],
};
