import { readFileSync } from 'node:fs';
import { globMatcher } from '@keelson/core';
import { describe, expect, test } from 'vitest';
import { anyGlob } from '../src/built-in-globs.ts';
import { matchesBranch, matchesPath } from '../src/globs.ts';
import { judgeFile } from '../src/index.ts';
import { facts, judge } from './scene.js';

const cases = JSON.parse(readFileSync(new URL('../../../fixtures/globs.json', import.meta.url), 'utf8'));

describe.each([
  ['the guard', (globs) => (path) => matchesPath(globs, path)],
  ['core', globMatcher],
])('%s', (_, matcherOf) => {
  test.each(cases)('reads $globs', ({ globs, matches, misses }) => {
    expect([...matches, ...misses].filter(matcherOf(globs))).toEqual(matches);
  });
});

test.each([
  ['**/.Store/**', ['.store', 'a/.STORE/b/c', 'a\nb/.store'], ['a.store', 'a/xstore', '.stores']],
  ['/a/**/*key*', ['/a/key', '/a/b/c/my-keys'], ['/a/key/b', '/b/a/key']],
  ['?*.{key,p1?}', ['a.key', 'a.b.p12'], ['.key', 'a/b.key', 'a.p1']],
  ['{,/private}/etc{,/ssl/**}', ['/etc', '/private/etc/ssl/a'], ['/etc/a', '/public/etc']],
  ['[a-z]:/tmp', ['C:/tmp', 'd:/TMP'], ['1:/tmp', 'cd:/tmp']],
])('the built-in glob %s matches %j and not %j', (glob, matches, misses) => {
  expect([...matches, ...misses].filter(anyGlob(['other', glob]))).toEqual(matches);
});

describe('an exception', () => {
  const under = (rule, paths) => (command) => judge(command, { policy: { exceptions: [{ rule, paths }] } }).decision;

  test('with a `!` glob lifts its rule only in the rest of its paths', () => {
    const commands = ['cat demo/.env', 'cat demo/real/.env', 'cat .env', 'cat ~/.ssh/id_rsa'];
    expect(commands.map(under('secrets.read', ['demo/**', '!demo/real/**']))).toEqual(['allow', 'ask', 'ask', 'ask']);
    expect(commands.map(under('secrets.read', ['!demo/real/**']))).toEqual(['ask', 'ask', 'ask', 'ask']);
  });

  test('reads a `!` that does not start its glob as part of a name', () => {
    const decisions = ["cat '!demo/.env'", 'cat .env'].map(under('secrets.read', ['./!demo/**']));
    expect(decisions).toEqual(['allow', 'ask']);
  });

  test('does not lift a deletion that reaches what `!` takes out', () => {
    const commands = ['rm src/new.ts', 'rm -r src', 'rm src/*.ts', 'rm -r s*/app.ts', 'rm -r src/$name'];
    const decisions = commands.map(under('files.uncommitted-work', ['**', '!./src/app.ts']));
    expect(decisions).toEqual(['allow', 'ask', 'ask', 'ask', 'ask']);
    expect(under('files.uncommitted-work', ['src/**', 'src/app.ts', '!docs/a'])('rm -r src')).toBe('allow');
  });

  test('names a path outside the project by an absolute glob', () => {
    const commands = ['rm /srv/logs/a', 'rm /srv/data/a', 'rm -r /srv'];
    expect(commands.map(under('files.outside-project', ['/srv', '!/srv/data']))).toEqual(['allow', 'ask', 'ask']);
    expect(commands.map(under('files.outside-project', ['logs']))).toEqual(['allow', 'ask', 'ask']);
    expect(commands.map(under('files.outside-project', ['srv/**', './srv']))).toEqual(['ask', 'ask', 'ask']);
  });

  test('for a command that names no file goes by the folder that it runs in', () => {
    const commands = ['npm publish', 'cd docs && npm publish', 'cd /srv && npm publish'];
    expect(commands.map(under('publish.package', ['docs']))).toEqual(['ask', 'allow', 'ask']);
    expect(commands.map(under('publish.package', ['**']))).toEqual(['allow', 'allow', 'ask']);
    expect(under('publish.package', ['*'])('npm publish')).toBe('allow');
    expect(commands.map(under('publish.package', undefined))).toEqual(['allow', 'allow', 'allow']);
    expect(commands.map(under('publish.release', undefined))).toEqual(['ask', 'ask', 'ask']);
  });
});

describe('a protection', () => {
  const ruleUnder = (policy) => (command) => judge(command, { policy }).rule;

  test('does not spread through a `!` glob', () => {
    const ruleOf = ruleUnder({
      protectedBranches: ['release/**', '!release/try/**'],
      protectedPaths: ['legal/**', '!legal/drafts/**'],
      generatedPaths: ['gen/**', '!gen/own/**'],
    });
    expect(ruleOf('git push --force-with-lease origin feature/x')).toBeNull();
    expect(ruleOf('sed -i s/a/b/ docs/old.md')).toBeNull();
    expect(ruleOf('git push --force-with-lease origin release/2')).toBe('git.force-push-protected');
    expect(ruleOf('sed -i s/a/b/ legal/terms')).toBe('paths.protected');
    expect(ruleOf('sed -i s/a/b/ gen/api.ts')).toBe('paths.generated');
  });

  test('is not lifted by a `!` glob, which an untrusted project could add', () => {
    const ruleOf = ruleUnder({
      protectedBranches: ['main', '!main'],
      protectedPaths: ['legal', '!legal'],
      generatedPaths: ['gen', '!gen'],
    });
    expect(ruleOf('git push --force-with-lease origin main')).toBe('git.force-push-protected');
    expect(ruleOf('sed -i s/a/b/ legal/terms')).toBe('paths.protected');
    expect(ruleOf('sed -i s/a/b/ gen/api.ts')).toBe('paths.generated');
  });

  test('of a lockfile is built in, whatever the globs say', () => {
    const setting = { facts: { ...facts, read: () => '{}' }, policy: { generatedPaths: ['!**'] } };
    expect(judgeFile({ kind: 'write', path: 'yarn.lock', text: '' }, setting).rule).toBe('paths.generated');
  });

  test.each([
    ['migrations/*', 'echo x >> migrations/001/up.sql'],
    ['secret*/', 'echo x >> api/secrets/a'],
    ['secret*//', 'echo x >> api/secrets/a'],
    ['./legal/terms', 'rm -r legal'],
    ['/legal/terms', 'mv legal old'],
  ])('of %s covers `%s`', (glob, command) => {
    expect(ruleUnder({ protectedPaths: [glob] })(command)).toBe('paths.protected');
  });

  test('of a path with a slash holds only from the root', () => {
    expect(ruleUnder({ protectedPaths: ['legal/*'] })('echo x >> web/legal/a/b')).toBeNull();
    expect(ruleUnder({ protectedPaths: ['legal/*'] })('echo x >> legalese/a')).toBeNull();
  });

  test('of a branch goes by its whole name', () => {
    const branches = ['main', 'feature/main', 'main/x', 'release/2', 'release/try', ''];
    const globs = ['', 'main', 'release/**', '!release/try', '!', '!!main'];
    expect(branches.filter((branch) => matchesBranch(globs, branch))).toEqual(['main', 'release/2']);
  });
});
