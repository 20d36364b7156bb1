import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { judgeFile } from '../src/index.ts';
import { judge, facts as unlisted } from './scene.js';

const value = 'a1B2c3D4e5F6g7H8'.repeat(2);
const files = {
  '/repo/.env': `\uFEFF# Payments\r\nPORT=3000\r\nSTRIPE_KEY=${value}\r\nEMPTY_TOKEN=\r\nAPP_TITLE=shop\r\n`,
  '/repo/.env.example': 'STRIPE_KEY=\nMAIL_PASSWORD=fill-in',
  '/repo/apps/api/.env.local': 'export DATABASE_URL="postgres://app:hunter2@db/shop"',
  '/repo/deploy/secrets.yaml': 'mail:\n  user: shop\n  password: hunter2\n',
  '/repo/node_modules/a/.env': 'VENDOR_TOKEN=abc',
  '/repo/src/app.ts': 'handleClick(process.env.STRIPE_KEY)',
};
const below = (folder) => Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
const facts = {
  ...unlisted,
  list: (folder) => [...new Set(below(folder).map((path) => path.slice(folder.length + 1).split('/')[0]))],
  kindOf: (path) => (path in files ? 'file' : below(path).length > 0 && 'folder') || undefined,
  read: (path) => files[path],
  ignored: () => ['.env', 'apps/api/.env.local'],
};

describe('a search in a shell', () => {
  test.each([
    'grep -rn STRIPE .',
    'grep -ri stripe',
    'grep -R postgres apps',
    "grep -r 'nothing\\|STRIPE' .",
    "grep -rE '^[[:upper:]_]+KEY=' --include='.env*' .",
    'grep -r -A1 PORT .',
    'grep -rv PORT .',
    'grep STRIPE .env*',
    'grep password deploy/*',
    'cat deploy/*.yaml',
    'rg password',
    'rg -uu STRIPE',
    'rg --hidden --no-ignore -S stripe',
    "rg -g '.env*' DATABASE",
    'ag -u stripe',
    'ack STRIPE',
    'git grep --no-index STRIPE',
    'git -C apps grep --no-index postgres',
    'find . -type f -exec grep -n STRIPE {} +',
    'find apps -type f | xargs grep postgres',
  ])('%s would print a secret', (command) => {
    expect(judge(command, { facts }).rule).toBe('secrets.read');
  });

  test.each([
    'grep -rn handleClick .',
    'grep -rn stripe .',
    'grep -rn STRIPE src',
    'grep -rE "PORT|APP_TITLE|EMPTY_TOKEN|Payments|MAIL_PASSWORD|VENDOR_TOKEN" .',
    'grep -rn "$name" .',
    'grep -rF "STRIPE.KEY" .',
    'grep -rw STRIPE .',
    'grep -rl STRIPE .',
    'grep -ro "STRIPE_[A-Z]*" .',
    'grep -r STRIPE . | cut -d= -f1',
    "grep -r STRIPE --include='*.ts' .",
    "grep -r STRIPE --exclude='.env*' .",
    'grep -r postgres --exclude-dir=apps .',
    'grep APP_TITLE .env',
    'grep STRIPE *',
    'rg STRIPE',
    'rg --hidden STRIPE',
    'rg -u STRIPE',
    "rg -uu -g '!.env' STRIPE",
    'rg -t ts password',
    'git log | rg password',
    'git grep STRIPE',
    "find . -name '*.ts' -exec grep STRIPE {} +",
  ])('%s would not', (command) => {
    expect(judge(command, { facts }).rule).toBeNull();
  });

  test('names the file, and an exception for that file lifts it', () => {
    expect(judge('grep -r postgres .', { facts }).findings[0].part).toBe('grep -r postgres . → apps/api/.env.local');
    const policy = { exceptions: [{ rule: 'secrets.read', paths: ['apps'] }] };
    for (const program of ['grep -r', 'git grep --no-index'])
      expect(judge(`${program} postgres .`, { facts, policy }).decision).toBe('allow');
  });

  test('goes by what the pattern is after when the file cannot be read', () => {
    const patterns = ['API_KEY', '-i password', 'STRIPE_', 'sk_live', '.', 'token', 'API', 'TODO', 'env.API_KEY'];
    expect(patterns.filter((pattern) => judge(`grep -rn ${pattern} .`).rule)).toEqual(patterns.slice(0, 5));
  });
});

describe("a host's search tool", () => {
  test.each([
    [{ path: '.env', pattern: 'STRIPE' }, 'secrets.read'],
    [{ path: '.env' }, 'secrets.read'],
    [{ path: '~/.ssh', pattern: '.' }, 'secrets.read'],
    [{ path: '.', glob: '.env*', pattern: 'KEY' }, 'secrets.read'],
    [{ path: '.', glob: '*.{ts,js},**/.env.local', pattern: 'postgres' }, 'secrets.read'],
    [{ path: '.', pattern: '(?i)stripe', seesIgnored: true }, 'secrets.read'],
    [{ path: '/repo', pattern: 'pass\\w+' }, 'secrets.read'],
    [{ path: '.env', pattern: '^PORT' }, null],
    [{ path: '.', pattern: 'STRIPE' }, null],
    [{ path: '.', glob: '*.ts', pattern: 'STRIPE', seesIgnored: true }, null],
    [{ path: '.', pattern: '--help(', seesIgnored: true }, null],
  ])('%j gives %s', (action, rule) => {
    expect(judgeFile({ kind: 'search', ...action }, { facts }).rule).toBe(rule);
  });
});

describe('the cost of a search', () => {
  test('includes git only once a secret line has matched', () => {
    const ignored = vi.fn(facts.ignored);
    judge('rg --hidden handleClick', { facts: { ...facts, ignored } });
    expect(ignored).not.toHaveBeenCalled();
  });

  test('is bounded in a tree without end', () => {
    const list = vi.fn(() => ['a', 'b', 'c', 'd', 'e', 'f']);
    const endless = { list, kindOf: () => 'folder' };
    expect(judge('grep -r x .; grep -r y .', { facts: endless }).rule).toBeNull();
    expect(list).toHaveBeenCalledTimes(100);
  });

  test('is bounded for patterns that run away, which count as printing', () => {
    const slow = { ...facts, read: () => `TOKEN=${'a'.repeat(60)}!` };
    const start = performance.now();
    expect(judge("grep -rE '(a+)+$' .;".repeat(50), { facts: slow }).rule).toBe('secrets.read');
    expect(performance.now() - start).toBeLessThan(3000);
  });

  test('any pattern and glob get a verdict, and a count never shows a secret', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab.*+?()[]{}|\\^$,:!/ -'), maxLength: 12 });
    fc.assert(
      fc.property(text, text, (pattern, glob) => {
        const { rule } = judgeFile({ kind: 'search', path: '.', pattern, glob }, { facts });
        expect([null, 'secrets.read']).toContain(rule);
        expect(judge(`grep -r -e '${pattern}' . | wc -l`, { facts }).rule).toBeNull();
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});
