import { expect, test } from 'vitest';
import { sarifOf } from '../src/sarif.ts';

test('each rule has the full description that code scanning requires, within its limit', () => {
  const finding = { file: 'a.js', line: 1, level: 'error', safer: 'Parse it.' };
  const { rules } = sarifOf([
    { ...finding, rule: 'short', reason: 'Text is run.' },
    { ...finding, rule: 'long', reason: 'a'.repeat(2000) },
  ]).runs[0].tool.driver;
  expect(rules.map(({ fullDescription }) => fullDescription.text)).toEqual([
    'Text is run. Parse it.',
    'a'.repeat(1024),
  ]);
});

test('a fingerprint survives moved lines and new details, and tells twins apart', () => {
  const finding = { file: 'a.js', rule: 'oracle', level: 'error', reason: 'It is red.', safer: 'Mend it.' };
  const fingerprintsAt = (lines, details) =>
    sarifOf(lines.map((line) => ({ ...finding, line, message: `Red.\n${details}` }))).runs[0].results.map(
      ({ partialFingerprints }) => partialFingerprints['keelson/v1'],
    );
  expect(fingerprintsAt([1, 2], 'in 3 ms')).toEqual(fingerprintsAt([8, 9], 'in 4 ms'));
  expect(new Set(fingerprintsAt([1, 2], '')).size).toBe(2);
});

test('an excused finding is a suppressed note, and a problem is a notification', () => {
  const finding = { file: 'a.js', line: 0, rule: 'weakened', level: 'error', reason: 'Skipped.', safer: 'Run it.' };
  const [run] = sarifOf([{ ...finding, excuse: 'It is down' }], '1.0.0', [
    { file: 'b.js', message: 'Too large.' },
  ]).runs;
  expect(run).toMatchObject({
    results: [
      {
        level: 'note',
        suppressions: [{ justification: 'It is down' }],
        locations: [{ physicalLocation: { region: { startLine: 1 } } }],
      },
    ],
    invocations: [{ toolExecutionNotifications: [{ message: { text: 'b.js: Too large.' } }] }],
  });
});
