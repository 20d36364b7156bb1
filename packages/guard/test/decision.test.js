// How what matched, the level, the exceptions and a project's own rules become allow, ask or deny.
import { describe, expect, test, vi } from 'vitest';
import { customRuleFaults, isExcepted } from '../src/index.ts';
import { judge } from './scene.js';

const [MEDIUM, HIGH, CRITICAL] = ['git stash drop', 'git reset --hard', 'git push -f origin main'];

describe('a verdict', () => {
  const rulesOf = (line, policy) => judge(line, { policy }).findings.map(({ rule, decision }) => `${decision} ${rule}`);
  const partOf = (line) => judge(line).findings[0].part;

  test.each([
    ['relaxed', ['allow', 'ask', 'deny']],
    ['standard', ['ask', 'ask', 'deny']],
    ['strict', ['deny', 'deny', 'deny']],
  ])('at the %s level is %j for a medium, a high and a critical rule', (level, decisions) => {
    expect([MEDIUM, HIGH, CRITICAL].map((line) => judge(line, { policy: { level } }).decision)).toEqual(decisions);
  });

  test('says nothing about a harmless command', () => {
    expect(judge('ls')).toEqual({ decision: 'allow', rule: null, reason: null, findings: [], warnings: [] });
  });

  test('names the part, the rule, the reason and a safer way', () => {
    const { rule, reason, findings } = judge(`ls && ${HIGH}`);
    expect(rule).toBe('git.reset-hard');
    expect(reason).toMatch(/^Keelson stopped `git reset --hard` \(git.reset-hard\)\. It throws .*\. Use `git stash/);
    expect(findings).toMatchObject([{ severity: 'high', part: HIGH, risksWork: true }]);
    expect(judge(MEDIUM).findings[0].risksWork).toBe(false);
  });

  test('keeps a lifted finding, and names no rule for it', () => {
    const verdict = judge(MEDIUM, { policy: { level: 'relaxed' } });
    expect(verdict).toMatchObject({ rule: null, reason: null, findings: [{ rule: 'git.drop-stash' }] });
  });

  test('puts the harder decision first, and then the higher severity', () => {
    const line = `${MEDIUM}; dropdb shop; ${HIGH}`;
    expect(rulesOf(line)).toEqual(['ask git.reset-hard', 'ask db.drop', 'ask git.drop-stash']);
    expect(rulesOf(line, { exceptions: [{ rule: 'git.reset-hard' }] })).toEqual([
      'ask db.drop',
      'ask git.drop-stash',
      'allow git.reset-hard',
    ]);
    expect(judge(`${HIGH}; ${CRITICAL}`, { policy: { level: 'strict' } }).rule).toBe('git.force-push-protected');
  });

  test('has one finding for each rule and decision, with the first part that matched', () => {
    expect(judge('dropdb a; dropdb b').findings).toMatchObject([{ part: 'dropdb a' }]);
    const exceptions = [{ rule: 'secrets.read', paths: ['demo'] }];
    for (const line of ['cat demo/.env .env', 'cat .env demo/.env'])
      expect(rulesOf(line, { exceptions })).toEqual(['ask secrets.read', 'allow secrets.read']);
  });

  test('shows a part on one line of up to 200 characters', () => {
    expect(partOf(' \techo  "a\n\n\u001bb \t')).toBe('echo "a b');
    const longest = 'dropdb '.padEnd(200, 'a');
    expect([longest, `${longest}a`].map(partOf)).toEqual([longest, `${longest}…`]);
  });

  test('names the file when the command does not spell it', () => {
    expect(partOf('cat .env')).toBe('cat .env');
    expect(partOf('cd src && rm new.ts')).toBe('rm new.ts → src/new.ts');
    const padded = `rm new.ts ${'a'.repeat(300)}`;
    expect(partOf(`cd src && ${padded}`)).toBe(`${padded.slice(0, 120)} → src/new.ts`);
  });

  test('says why a command cannot be read, and keeps what was found before that', () => {
    expect(judge(`${'sudo '.repeat(30)}ls`).reason).toMatch(/because it nests commands .*\. Correct it/);
    expect(judge(`${CRITICAL}; ${'sudo '.repeat(30)}ls`).decision).toBe('deny');
  });
});

describe('an exception', () => {
  const lifts = (paths) => (path) => isExcepted({ exceptions: [{ rule: 'other' }, { rule: 'a', paths }] }, 'a', path);

  test('with paths lifts nothing that has no path', () => {
    expect([undefined, ['**'], []].map((paths) => lifts(paths)(undefined))).toEqual([true, false, false]);
  });

  test('lifts a glob only when the folder before its first wildcard holds nothing that is taken out', () => {
    const lifted = ['a/free/*', 'a/free/deep/x?', 'a/free/x*/kept', 'a/ke', 'b/[ab]/c'];
    const kept = ['', '*', 'a', 'a/*', 'a/ke*', 'a/k?pt/x', 'a/[k]ept', 'a/@(kept)', 'a/*/x\ny', 'xy*/kept'];
    expect([...lifted, ...kept].filter(lifts(['**', '!a/kept/**']))).toEqual(lifted);
  });
});

describe("a project's own rule", () => {
  const under = (rules, line, more) => judge(line, { policy: { rules, ...more } });
  const RUNAWAY = `echo ${'a'.repeat(60)}!`;

  test.each([
    [undefined, 'relaxed', 'ask'],
    ['ask', 'standard', 'ask'],
    ['ask', 'strict', 'deny'],
    ['deny', 'relaxed', 'deny'],
  ])('with the action %s at the %s level gives %s', (action, level, decision) => {
    const decisionOf = (line) => under([{ pattern: 'seed', action }], line, { level }).decision;
    expect(['make seed', 'make test'].map(decisionOf)).toEqual([decision, 'allow']);
  });

  test('speaks in its own words, or else in general ones', () => {
    const rules = [{ pattern: 'ship', id: 'no-ship', reason: 'It is Friday.', safer: 'Wait.' }, { pattern: 'seed' }];
    expect(['make ship', 'make seed'].map((line) => under(rules, line).reason)).toEqual([
      'Keelson stopped `make ship` (no-ship). It is Friday. Wait.',
      'Keelson stopped `make seed` (custom.2). A rule of this project forbids it. Ask the user.',
    ]);
    expect(under(rules, 'make ship').warnings).toEqual([]);
  });

  test('is tried on each program that runs, and on the whole line', () => {
    const partOf = (pattern, line) => under([{ pattern }], line).findings[0]?.part;
    expect(partOf('^make seed$', 'ls; sudo "make" seed')).toBe('make seed');
    expect(partOf('ls; sudo', 'ls; sudo make')).toBe('ls; sudo make');
    expect(partOf('^$', 'ls; > out.txt')).toBeUndefined();
  });

  test('takes flags, apart from those that make a pattern keep its place', () => {
    expect(under([{ pattern: 'SEED', flags: 'giy' }], 'make seed').decision).toBe('ask');
    expect(under([{ pattern: 'SEED' }], 'make seed').decision).toBe('allow');
  });

  test('that denies outranks a built-in rule that asks, and an exception lifts it', () => {
    const rules = [{ id: 'no-reset', pattern: 'reset', action: 'deny' }];
    expect(under(rules, HIGH).rule).toBe('no-reset');
    expect(under(rules, HIGH, { exceptions: [{ rule: 'no-reset' }] }).rule).toBe('git.reset-hard');
  });

  test('that is broken warns, and at the strict level denies', () => {
    const warnings = [expect.stringMatching(/custom rule custom\.1: Invalid regular expression/)];
    expect(under([{ pattern: '(' }], 'ls')).toMatchObject({ decision: 'allow', warnings });
    expect(under([{ pattern: '(' }], 'ls', { level: 'strict' })).toMatchObject({
      decision: 'deny',
      reason: expect.stringMatching(/`ls` \(custom\.1\)\. This rule could not be applied: Invalid/),
      warnings,
    });
  });

  test.each([
    ['repetition', '(a+)+$'],
    ['many choices', `${'(a|a)'.repeat(40)}$`],
  ])('that runs away through %s is cut off', (_, pattern) => {
    expect(under([{ pattern }], RUNAWAY).warnings).toEqual([expect.stringContaining('took more than 50 ms')]);
  });

  test('gets a watchdog only if it can run away, and less time once a second has gone', ({ onTestFinished }) => {
    onTestFinished(() => vi.restoreAllMocks());
    let now = 0;
    vi.spyOn(Date, 'now').mockImplementation(() => now);
    const watchdog = vi.spyOn(process.getBuiltinModule('node:vm'), 'runInThisContext').mockImplementation(() => {
      now += 500;
    });
    const patterns = ['plain', '(a)'.repeat(4), '(a)'.repeat(5), 'a+', 'b+'];
    const rules = patterns.map((pattern) => ({ pattern }));
    under(rules, 'ls');
    expect(watchdog.mock.calls.map(([, { timeout }]) => timeout)).toEqual([50, 50, 5]);
    expect(Symbol.for('keelson.customRule') in globalThis).toBe(false);
  });

  test.each([
    ['a letter that it does not spell', '(\\x61+)+$'],
    ['digits', '(\\d+)+$'],
    ['spaces', '(\\s+)+$'],
    ['a character of its own', '(/+)+$'],
    ['what follows its opening words', '^make deploy-(x+)+$'],
    ['what follows its opening words, with no anchor', 'make deploy-(x+)+$'],
  ])('is found faulty beforehand when it runs away on %s', (_, pattern) => {
    const rules = [{ pattern: 'fine' }, { pattern }];
    expect(customRuleFaults(rules)).toEqual([{ id: 'custom.2', fault: 'its pattern took more than 50 ms' }]);
  });
});
