import { expect, test } from 'vitest';
import { claudeHook, installed } from './helpers.js';

const record = (name, body, header = '') => ({
  [`.keelson/memory/records/${name}.md`]: `---\n${header}\n---\n${body}\n`,
});
const ids = (target, query) => target.json('memory', 'recall', query).results.map(({ id }) => id);

test('age lowers rank until the record is read or confirmed, and never below a vaguer match', () => {
  const today = `created: ${new Date(Date.now() - 60_000).toISOString()}`;
  const target = installed({
    ...record('a-old', 'The invoice queue drains nightly', 'created: 2020-01-01'),
    ...record('b-old', 'The invoice queue drains nightly', 'created: 2020-01-01'),
    ...record('c-new', 'The invoice queue drains nightly', today),
    ...record('vague', 'The queue is long', today),
  });
  expect(ids(target, 'invoice queue')).toEqual(['c-new', 'a-old', 'b-old', 'vague']);
  target.keelson('memory', 'show', 'b-old');
  expect(ids(target, 'invoice queue')).toEqual(['b-old', 'c-new', 'a-old', 'vague']);
  expect(target.git('status', '--porcelain')).toBe('');
  target.keelson('memory', 'confirm', 'a-old');
  expect(ids(target, 'invoice queue')[0]).toBe('a-old');
  expect(target.json('memory', 'recall', 'queue', '--mode', 'hybrid')).toMatchObject({
    mode: 'text',
    warning: expect.stringContaining('text alone'),
  });
});

test('repair previews, refuses unlike names, and keeps aliases, code and line endings', () => {
  const source = 'See [[Rate Limits#Burst|these]] and `[[Rate Limits]]`.\r\n';
  const target = installed({
    '.keelson/memory/records/a.md': source,
    ...record('b', '[[rate limit]] [[billing]]'),
    ...record('c', '[[rate limit]]'),
  });
  expect(target.json('memory', 'maintain').merges).toMatchObject([{ from: 'Rate Limits', into: 'rate limit' }]);
  expect(target.keelson('graph', 'repair', 'billing', '--into', 'rate limit', '--apply').exitCode).toBe(1);
  expect(target.git('status', '--porcelain')).toBe('');
  target.keelson('graph', 'repair', '--apply');
  expect(target.read('.keelson/memory/records/a.md')).toBe(source.replace('Rate Limits', 'rate limit'));
  expect(target.json('graph', 'context', 'rate-limit').records).toHaveLength(3);
});

test("a concept in a prompt or a subagent's brief brings its records, once", () => {
  const target = installed(record('a', '[[Ledger]] rows are append-only'));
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
