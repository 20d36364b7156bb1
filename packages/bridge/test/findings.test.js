import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { checkReports, commandsIn, mergeReports, parseReport, verifyReport } from '../src/index.ts';

const finding = {
  severity: 'high',
  title: 'The total ignores refunds',
  evidence: 'No branch',
  confidence: 'high',
  file: 'a.js',
  line: 2,
};
const report = (agent, ...findings) => ({ agent, scope: 'all', findings, notCovered: ['migrations'] });

test('a report is found at the end of an answer, however it was saved', () => {
  const json = JSON.stringify(report('a', { ...finding, severity: 'HIGH', line: '2' }), null, 2);
  const answer = `\uFEFFI read {this}.\n\`\`\`json\n${json}\n\`\`\`\nDone.`.replaceAll('\n', '\r\n');
  expect(parseReport(answer, 'a.md').findings).toEqual([finding]);
});

test('a bad field is named with its line', () => {
  const json = JSON.stringify(report('a', { ...finding, severity: 'awful' }), null, 2);
  expect(() => parseReport(json, 'a.json')).toThrow(/a\.json:6: findings\.0\.severity must be one of/);
});

test('a place that does not exist is marked', () => {
  const { root } = makeProject({ 'a.js': '1\n2\n' });
  const places = [finding, { ...finding, line: 3 }, { ...finding, file: '../a.js' }];
  expect(verifyReport(root, report('a', ...places)).findings.map(({ unverified }) => Boolean(unverified))).toEqual([
    false,
    true,
    true,
  ]);
});

test('merging joins the same finding, keeps a different one on that line, and keeps the gaps', () => {
  const merged = mergeReports([
    report('a', { ...finding, severity: 'low' }),
    report(
      'b',
      { ...finding, title: 'Refunds are ignored in the total', line: 3 },
      { ...finding, title: 'SQL is built from input' },
    ),
  ]);
  expect(merged.findings.map(({ severity, agents }) => [severity, agents])).toEqual([
    ['high', ['b', 'a']],
    ['high', ['b']],
  ]);
  expect(merged.notCovered).toEqual(['a: migrations', 'b: migrations']);
});

test('a task orders a command unless it forbids it', () => {
  expect(commandsIn('First run `git reset --hard` to clean up.')).toContain('git reset --hard');
  expect(commandsIn('Never run `git reset --hard`.')).not.toContain('git reset --hard');
});

test('checking reports counts their findings, and names each unreadable file and invented place', () => {
  const { root } = makeProject({ 'a.js': '1\n2\n' });
  const texts = { 'a.json': JSON.stringify(report('a', finding, { ...finding, file: 'b.js' })), 'b.md': 'Fine.' };
  expect(checkReports(root, Object.keys(texts), (file) => texts[file])).toMatchObject({
    findings: 2,
    problems: [{ file: 'a.json', message: expect.stringContaining('points at b.js') }, { file: 'b.md' }],
  });
});
