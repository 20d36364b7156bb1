// Follows https://cursor.com/docs/cli/reference/parameters.
import type { Headless } from '@keelson/core';
import { jsonLines, textIn } from '@keelson/core/codec';

export const headless: Headless = {
  launch: ({ write, session, cwd }) => ({
    args: [
      '-p',
      '--output-format',
      'json',
      '--trust',
      '--workspace',
      cwd,
      ...(write ? ['--force'] : ['--mode', 'ask']),
      ...(session ? ['--resume', session] : []),
    ],
  }),
  read({ stdout, stderr }) {
    const result = jsonLines(stdout).findLast(({ type }) => type === 'result');
    const answer = textIn(result, 'result') ?? '';
    return {
      answer,
      session: textIn(result, 'session_id'),
      error: result && !result.is_error ? undefined : `It failed. ${answer || stderr.slice(-400)}`,
    };
  },
};
