import { join } from 'node:path';
import { type Headless, hookCommand, parseJson, readText } from '@keelson/core';
import { jsonLines, textIn } from '@keelson/core/codec';

/** Codex skips hooks that nobody has trusted. That is waived only where all of the project's hooks are Keelson's own. */
function hasOnlyOwnHooks(root: string): boolean {
  const { hooks = {} } = (parseJson(readText(join(root, '.codex/hooks.json')) ?? '', 'hooks.json').value ?? {}) as {
    hooks?: Record<string, { hooks?: unknown[] }[]>;
  };
  const handlers = Object.values(hooks)
    .flat()
    .flatMap((group) => group.hooks ?? []);
  const hasOthers = /hooks/.test(
    readText(join(root, '.codex/config.toml'))?.replace(/^\s*args\s*=.*|\.keelson\/hooks/gm, '') ?? '',
  );
  return (
    handlers.length > 0 &&
    !hasOthers &&
    handlers.every((handler) => textIn(handler, 'command') === hookCommand('codex'))
  );
}

export const headless: Headless = {
  launch: ({ write, session, root }) => ({
    args: [
      ...['exec', '--json', '--sandbox', write ? 'workspace-write' : 'read-only', '-c', 'approval_policy="never"'],
      ...(write && hasOnlyOwnHooks(root) ? ['--dangerously-bypass-hook-trust'] : []),
      ...(session ? ['resume', session] : []),
      '-',
    ],
  }),
  read({ stdout, stderr }) {
    const events = jsonLines(stdout);
    const last = (type: string) => events.findLast((event) => event.type === type);
    const message = events.findLast(({ item }) => textIn(item, 'type') === 'agent_message');
    return {
      answer: textIn(message?.item, 'text') ?? '',
      session: textIn(last('thread.started'), 'thread_id'),
      error: last('turn.completed')
        ? undefined
        : (textIn(last('turn.failed')?.error, 'message') ?? `Its turn did not complete. ${stderr.slice(-400)}`),
      refusals: stderr.match(/(Command blocked by|patch rejected).*/g) ?? [],
    };
  },
};
