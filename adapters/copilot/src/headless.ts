import type { Headless } from '@keelson/core';
import { jsonLines, objectIn, textIn } from '@keelson/core/codec';

export const headless: Headless = {
  launch: ({ write, session }) => ({
    args: [
      '--output-format',
      'json',
      '--no-ask-user',
      write ? '--allow-all-tools' : '--available-tools=view,grep,glob,rg',
      ...(session ? [`--resume=${session}`] : []),
    ],
    // A job's worktree is a new folder, and in one that it does not trust Copilot skips hooks without a word.
    env: { GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true' },
  }),
  read({ stdout, stderr }) {
    const events = jsonLines(stdout);
    const last = (type: string) => events.findLast((event) => event.type === type);
    const failures = events
      .filter(({ type }) => type === 'tool.execution_complete')
      .map(({ data }) => objectIn(objectIn(data).error));
    return {
      answer: textIn(last('assistant.message')?.data, 'content') ?? '',
      session: textIn(last('result'), 'sessionId'),
      error:
        textIn(last('session.error')?.data, 'message') ??
        (last('result') ? undefined : `It gave no result. ${stderr.slice(-400)}`),
      refusals: failures.flatMap((error) =>
        /denied|does not exist/i.test(`${error.code} ${error.message}`) ? [`${error.message}`] : [],
      ),
    };
  },
};
