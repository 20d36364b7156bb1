import fc from 'fast-check';
import { expect, test } from 'vitest';
import { customRuleFaults, judgeFile, listRules, quoteWord, redact, stepsOf } from '../src/index.ts';
import { infoOf } from '../src/rules/rule.ts';
import { rules } from '../src/rules/table.ts';
import { facts, judge, policy } from './scene.js';

// Put together here, so that this file holds nothing that a scanner would report.
const token = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');

test('the analyser never throws', () => {
  const pieces = [
    'rm -rf ',
    'git ',
    'sh -c ',
    'find ',
    'xargs ',
    'python3 -c ',
    'constructor ',
    '__proto__',
    'for ',
    'if ',
    ' in ',
    '<<E\n',
    '$(',
    '${',
    '((',
    '-',
    '..',
    ...'\'"`$(){}[]|&;<>*?!~/\\#%^@,= \nx\0\uE000',
  ];
  const command = fc.oneof(
    fc.array(fc.constantFrom(...pieces), { maxLength: 24 }).map((parts) => parts.join('')),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(command, fc.constantFrom('posix', 'powershell', 'cmd'), (text, shell) => {
      expect(['allow', 'ask', 'deny']).toContain(judge(text, { shell }).decision);
    }),
    { seed: 3, numRuns: 10_000 },
  );
});

test('wrapping a stopped command never makes it pass', () => {
  // Showing a secret or an ignored file is the one harm that a wrapper can really remove, by capturing the output.
  const stopped = rules
    .filter(({ id }) => !/^(secrets\.(read|print)|paths\.ignored)/.test(id))
    .flatMap((rule) => infoOf(rule).stops)
    .filter((command) => !/^(powershell|cmd): |^cd missing/.test(command));
  const wrappers = [
    (line) => `(${line}\n)`,
    (line) => `{ ${line}\n} 2>&1 | cat`,
    (line) => `true && ${line}`,
    (line) => `if test -n "$x"; then ${line}\nfi`,
    (line) => `for n in 1; do ${line}\ndone`,
    (line) => `while true; do ${line}\ndone &`,
    (line) => `case x in *) ${line}\n;; esac`,
    (line) => `f${line.length}() { ${line}\n}; f${line.length}`,
    (line) => `out=$( ${line}\n)`,
    (line) => `eval ${quoteWord(line)}`,
    (line) => `sudo -u app env A=1 timeout 5 bash -ec ${quoteWord(line)}`,
    (line) => `bash <<'END${line.length}'\n${line}\nEND${line.length}`,
    (line) => `echo x | xargs -n1 sh -c ${quoteWord(line)}`,
    // find would fill in a {} of the inner command, which makes it another command.
    (line) => (line.includes('{}') ? line : `find . -maxdepth 0 -exec sh -c ${quoteWord(line)} \\;`),
    (line) => `npx -c ${quoteWord(line)}`,
    (line) => `keelson loop start x --oracle ${quoteWord(line)}`,
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...stopped),
      fc.array(fc.constantFrom(...wrappers), { minLength: 1, maxLength: 3 }),
      (command, chosen) => {
        const wrapped = chosen.reduce((line, wrap) => wrap(line), command);
        expect(judge(wrapped).decision, wrapped).not.toBe('allow');
      },
    ),
    { seed: 5, numRuns: 3000 },
  );
});

test.each([
  ['unparsed', 'echo "$(ls'],
  ['long', `echo ${'a'.repeat(300_000)}`],
  ['nested', `${'$('.repeat(5000)}${')'.repeat(5000)}`],
  ['wrapped', `${'sudo '.repeat(100)}ls`],
  ['expanding', `echo ${'{a,b}'.repeat(40)}`],
  ['doubling', `a=aaaa; ${'a=$a$a; '.repeat(60)}`],
  ['looping', `${'for a in 1 2 3 4 5 6 7 8; do '.repeat(9)}b=1${'; done'.repeat(9)}`],
])('a command that is too %s gets ask', (_, command) => {
  expect(judge(command)).toMatchObject({ decision: 'ask', rule: 'command.unreadable' });
});

test('a package script is looked through, with its hooks and arguments', () => {
  const scripts = {
    clean: 'rimraf',
    prereset: 'git reset --hard',
    reset: 'true',
    loop: 'npm run loop',
    ship: 'run-s clean reset',
  };
  const more = { facts: { read: (path) => (path === '/repo/package.json' ? JSON.stringify({ scripts }) : undefined) } };
  const lines = ['npm run clean -- dist', 'pnpm clean src', 'cd docs && yarn reset', 'npm run loop', 'bun run ship'];
  expect(lines.map((line) => judge(line, more).rule)).toEqual([
    null,
    'files.uncommitted-work',
    'git.reset-hard',
    null,
    'git.reset-hard',
  ]);
});

test.each(["Path('src/old')", "(Path('src') / 'old')"])('a loop over %s.rglob deletes what it finds', (folder) => {
  const line = `python -c "for each in ${folder}.rglob('*.ts'): each.unlink()"`;
  expect(stepsOf(line, { facts })).toEqual(['delete /repo/src/old/**/*.ts']);
});

test('an ordinary command never looks at the repository', () => {
  const refuse = () => expect.unreachable();
  expect(
    judge('git status && ls src | grep a && rm -rf node_modules', {
      facts: { uncommitted: refuse, branch: refuse, read: refuse },
    }).decision,
  ).toBe('allow');
});

test('the level and exceptions move everything but the critical rules', () => {
  const at = (more) =>
    ['git stash drop', 'git clean -f', 'git stash drop; rm -rf ~'].map(
      (line) => judge(line, { policy: more }).decision,
    );
  expect(at({ level: 'relaxed' })).toEqual(['allow', 'ask', 'deny']);
  expect(at({ level: 'strict' })).toEqual(['deny', 'deny', 'deny']);
  expect(at({ exceptions: listRules().map(({ id }) => ({ rule: id })) })).toEqual(['allow', 'allow', 'deny']);
  const byPath = { policy: { exceptions: [{ rule: 'files.outside-project', paths: ['/data/scratch/**'] }] } };
  expect(
    ['rm -r /data/scratch/a', 'rm -r /data/scratch/a /data/real'].map((line) => judge(line, byPath).decision),
  ).toEqual(['allow', 'ask']);
});

test('a broken or runaway custom pattern is reported, and the other rules still apply', () => {
  const custom = [
    { pattern: '(' },
    { id: 'slow', pattern: '(a+)+$' },
    { id: 'deploy', pattern: '^make deploy', action: 'deny' },
  ];
  const verdict = judge(`sudo make deploy ${'a'.repeat(60)}!`, { policy: { rules: custom } });
  expect(verdict).toMatchObject({
    decision: 'deny',
    rule: 'deploy',
    warnings: [expect.stringContaining('custom.1'), expect.stringContaining('slow')],
  });
  expect(customRuleFaults(custom).map(({ id }) => id)).toEqual(['custom.1', 'slow']);
});

test('a write is judged by its path and by the text that it adds', () => {
  const write = (path, text, more = {}, replaces = undefined) =>
    judgeFile({ kind: 'write', path, text, replaces }, { facts, policy: { ...policy, ...more } });
  expect(write('src/a.ts', `\nconst key = "${token}";`)).toMatchObject({
    decision: 'deny',
    reason: expect.stringContaining('line 2'),
  });
  expect(JSON.stringify(write('src/a.ts', token))).not.toContain(token);
  expect(write('src/a.ts', `renamed = "${token}"`, {}, `key = "${token}"`).decision).toBe('allow');
  expect(write('src/a.ts', 'eval(input)')).toMatchObject({
    decision: 'allow',
    warnings: [expect.stringContaining('code.eval')],
  });
  expect(write('src/a.ts', 'eval(input)', { unsafeCode: 'block' }).decision).toBe('deny');
  expect(
    ['legal/a', 'gen/a.ts', '.env', '.env.example', 'src/../.agent/hooks.json'].map((path) => write(path, 'a').rule),
  ).toEqual(['paths.protected', 'paths.generated', 'secrets.overwrite', null, 'keelson.tamper']);
});

test('a message masks what is named like a secret', () => {
  expect(
    judge(`PGPASSWORD=hunter2 mysql -phunter2 mysql://a:hunter2@db --token ${token} -e 'DROP TABLE t'`).reason,
  ).not.toMatch(/hunter2|ghp_/);
  expect(redact('git reset --hard')).toBe('git reset --hard');
});

test('a link in shared memory is followed, and a link to a stream is not', () => {
  const links = { '/dev/shm/work/out': '/home/user', '/dev/stdout': '/repo/.env' };
  const linked = { facts: { realPath: (path) => links[path] ?? path } };

  expect(judge('rm -rf /dev/shm/work/cache/', linked).decision).toBe('allow');
  expect(judge('rm -rf /dev/shm/work/out/', linked).decision).toBe('deny');
  expect(judge('echo done > /dev/stdout', linked).decision).toBe('allow');
});
