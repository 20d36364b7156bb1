import { expect, test } from 'vitest';
import { claudeHook, setUp } from './helpers.js';

const record = (name, body, header = '') => ({
  [`.keelson/memory/records/${name}.md`]: `---\n${header}\n---\n${body}\n`,
});

test('the commands reach recall and the graph, and a refusal exits 1', async () => {
  const target = await setUp({ ...record('a', '[[Rate Limits]]'), ...record('b', '[[rate limit]] [[billing]]') });
  expect(await target.cliJson('memory', 'recall', 'billing', '--mode', 'hybrid')).toMatchObject({
    mode: 'text',
    warning: expect.stringContaining('text alone'),
    results: [{ id: 'b', scope: 'project' }],
  });
  expect((await target.cliJson('memory', 'maintain')).merges).toMatchObject([
    { from: 'Rate Limits', into: 'rate limit' },
  ]);
  expect((await target.cli('graph', 'repair', 'billing', '--into', 'rate limit', '--apply')).exitCode).toBe(1);
  await target.cli('graph', 'repair', '--apply');
  expect((await target.cliJson('graph', 'context', 'rate-limit')).records).toHaveLength(2);
});

test("a concept in a prompt or a subagent's brief brings its records, once", async () => {
  const target = await setUp(record('a', '[[Ledger]] rows are append-only'));
  const prompt = (text) => claudeHook(target, 'UserPromptSubmit-none', { prompt: text }).additionalContext;
  expect(prompt('Fix the header')).toBeUndefined();
  expect(prompt('Fix the ledger')).toContain('append-only');
  expect(prompt('The ledger again')).toBeUndefined();

  const newer = Array.from({ length: 100 }, (_, n) =>
    record(`n${n}`, `Filler ${n} ${'word '.repeat(50)}`, 'confidence: high'),
  );
  target.write(Object.assign({}, ...newer));
  expect(claudeHook(target, 'SubagentStart-none').additionalContext).not.toContain('append-only');
  claudeHook(target, 'PreToolUse-Agent', { tool_input: { prompt: 'Audit the ledger' } });
  expect(claudeHook(target, 'SubagentStart-none').additionalContext).toContain('append-only');
});
