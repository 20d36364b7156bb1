import { chmodSync, lstatSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { withAgent } from './agent.js';

afterEach(() => vi.useRealTimers());

const IGNORED = '.env\nvar/\ndist/\nnode_modules/\n';

function withWork() {
  const made = withAgent({ '.gitignore': IGNORED, 'src/a.ts': 'committed\n', 'docs/a.md': 'clean\n' });
  made.write({ 'src/a.ts': 'changed\n', 'src/né w.ts': 'new\r\n', '.env': 'A=1\n', 'var/app.db': '\0\u0001rows' });
  return made;
}

test('every file comes back, what the call made goes, and git is not touched', () => {
  const made = withWork();
  made.write({ link: { link: 'src/a.ts' }, 'run.sh': '', ['__proto__']: 'odd' });
  chmodSync(made.path('run.sh'), 0o750);
  made.git('add', 'src/a.ts');
  const state = () => [
    made.files(),
    made.git('status', '--porcelain'),
    made.git('count-objects'),
    made.git('show-ref'),
  ];
  const [before, { mode }] = [state(), lstatSync(made.path('run.sh'))];
  const { loss } = made.call('./tidy', () => {
    made.remove('src', 'docs', '.env', 'var', 'link', 'run.sh', '__proto__');
    made.write({ 'made/by/it.txt': 'x' });
  });
  expect(loss.files).toEqual(['.env', '__proto__', 'link', 'src/a.ts', 'src/né w.ts', 'var/app.db']);
  expect(made.undo()).toMatchObject({ id: loss.id, host: 'example', call: './tidy', applied: true, left: [] });
  expect([state(), lstatSync(made.path('run.sh')).mode, made.has('made')]).toEqual([before, mode, false]);
});

test('calls that changed nothing are passed over, and an undo can be undone', () => {
  const made = withWork();
  made.call('spoil', () => made.write({ 'src/a.ts': 'spoilt\n' }));
  made.call('npm test', () => made.write({ 'dist/a.js': '', 'node_modules/a/b.js': '' }));
  made.call('git add', () => made.git('add', '-A'));
  const texts = [1, 2, 3].map(() => made.undo() && made.read('src/a.ts'));
  expect(texts).toEqual(['changed\n', 'spoilt\n', 'changed\n']);
  expect(made.timeline().steps.map(({ host }) => host)).toEqual(['keelson', 'keelson', 'keelson', 'example']);
});

test('an id takes back the later calls too, and a path limits that', () => {
  const made = withWork();
  made.call('first', () => made.write({ 'src/a.ts': '1', 'app/[id].tsx': '1' }));
  made.call('second', () => made.write({ 'src/a.ts': '2', 'docs/a.md': '2' }));
  const { id } = made.timeline().steps[1];
  expect(made.undo({ paths: ['app/[id].tsx'] }).files).toEqual([{ path: 'app/[id].tsx', action: 'remove' }]);
  made.undo({ id, paths: ['src/**'] });
  expect([made.read('src/a.ts'), made.read('docs/a.md')]).toEqual(['changed\n', '2']);
  made.undo({ id });
  expect(made.read('docs/a.md')).toBe('clean\n');
  expect(made.timeline({ paths: ['docs'] }).steps.map(({ call }) => call)).toEqual([`undo ${id}`, 'second']);
  expect(() => made.undo({ id: '../state' })).toThrow(/no step/);
  expect(() => made.undo({ paths: ['nothing'] })).toThrow(/No call has changed a file that matches nothing/);
});

test("a person's later edit stays, or is replaced only when they agree, and then kept", () => {
  const made = withWork();
  made.call('wipe', () => made.remove('src'));
  made.write({ 'src/a.ts': 'by hand\n', 'notes.txt': 'mine\n' });
  expect(made.undo()).toMatchObject({ call: 'wipe', applied: false, conflicts: ['src/a.ts'] });
  expect([made.read('src/a.ts'), made.has('src/né w.ts')]).toEqual(['by hand\n', false]);
  const { saved } = made.undo({ overwrite: true });
  expect([made.read('src/a.ts'), made.read('notes.txt')]).toEqual(['changed\n', 'mine\n']);
  made.undo({ id: saved });
  expect(made.read('src/a.ts')).toBe('by hand\n');
});

test('an edit that a person has committed since is asked about too', () => {
  const made = withWork();
  made.call('edit', () => made.write({ 'src/a.ts': 'agent\n' }));
  made.write({ 'src/a.ts': 'by hand\n' });
  made.commit();
  expect(made.undo()).toMatchObject({ applied: false, conflicts: ['src/a.ts'], head: expect.any(String) });
});

test("a write owns only its own files, so a person's edit during it stays", () => {
  const made = withWork();
  made.call('write', () => made.write({ 'docs/a.md': 'agent', 'src/a.ts': 'by hand' }), { files: ['docs/a.md'] });
  made.undo();
  expect([made.read('docs/a.md'), made.read('src/a.ts')]).toEqual(['clean\n', 'by hand']);
});

test('a call whose end was never reported can be undone, and is not blamed for much later edits', () => {
  const made = withWork();
  vi.setSystemTime(Date.now() - 120_000);
  made.begin('wipe');
  vi.useRealTimers();
  made.remove('.env');
  made.write({ 'src/a.ts': 'two minutes on' });
  expect(made.undo()).toMatchObject({ call: 'wipe', applied: false, conflicts: ['src/a.ts'] });
  made.undo({ paths: ['.env'] });
  made.begin('spoil');
  made.write({ '.env': 'B=2\n' });
  expect([made.undo().applied, made.read('.env')]).toEqual([true, 'A=1\n']);
});

test('a dry run shows the diff without secrets, and writes nothing', () => {
  const made = withWork();
  const token = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
  made.write({ '.env': 'NAME=hunter2\n', 'notes.txt': `${token}\n` });
  made.call(`wipe ${token}`, () => {
    made.remove('.env', 'notes.txt');
    made.write({ 'src/a.ts': 'spoilt\n' });
  });
  const before = made.files();
  const undone = made.undo({ dryRun: true });
  expect(undone.diff).toMatch(/\+\+\+ b\/src\/a.ts\n@@ .*\n-spoilt\n\+changed\n/);
  expect(undone.diff).toContain('Not shown: .env');
  expect(JSON.stringify(undone)).not.toMatch(new RegExp(`hunter2|${token}`));
  expect(made.files()).toEqual(before);
});

test('files and folders that have changed places come back, and a link is not written through', () => {
  const made = withWork();
  made.write({ '../outside/a.ts': 'theirs' });
  const before = made.files();
  made.call('shuffle', () => {
    made.remove('src', '.env');
    made.write({ src: { link: '../outside' }, '.env/inner/a': 'x' });
  });
  made.undo();
  expect([made.files(), made.read('../outside/a.ts')]).toEqual([before, 'theirs']);
});

test('when one file cannot go back, none does', () => {
  const made = withWork();
  made.call('wipe', () => {
    made.remove('var');
    made.write({ 'docs/a.md': 'spoilt', 'extra/new.txt': 'x' });
  });
  made.write({ var: 'a file of mine' });
  const before = made.files();
  expect(() => made.undo({ overwrite: true })).toThrow(/var: This file or link stands where a folder has to go/);
  expect(made.files()).toEqual(before);
});

test('a reset comes back as files, with word of where HEAD was', () => {
  const made = withWork();
  made.commit();
  const head = made.git('rev-parse', 'HEAD');
  made.write({ 'docs/a.md': 'unsaved\n' });
  const before = made.files();
  expect(made.call('git reset', () => made.git('reset', '--hard', 'HEAD~1')).loss.files).toEqual(['docs/a.md']);
  expect([made.undo().head, made.files()]).toEqual([head, before]);
});

test.each([
  ['core.autocrlf', 'true', ''],
  ['core.autocrlf', 'input', ''],
  ['core.eol', 'crlf', '* text=auto\n'],
  ['core.eol', 'lf', '* text eol=crlf\n'],
])('bytes come back exactly with %s=%s and the attributes %j', (key, value, attributes) => {
  const made = withAgent({ '.gitattributes': attributes });
  made.git('config', key, value);
  const texts = { lf: 'a\nb\n', crlf: 'a\r\nb\r\n', mixed: 'a\r\nb\nc' };
  const named = (kind) => Object.fromEntries(Object.entries(texts).map(([name, text]) => [`${kind}/${name}`, text]));
  made.write(named('old'));
  made.commit();
  made.call('commit', () => {
    made.write(named('recent'));
    made.commit();
  });
  made.write(named('untracked'));
  const before = made.files();
  made.call('wipe', () => made.remove('old', 'recent', 'untracked'));
  made.undo();
  expect(made.files()).toEqual(before);
});

test('any series of calls can be taken back to each point', () => {
  let seed = 15;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const made = withWork();
  const names = ['src/a.ts', 'src/b.ts', 'docs/a.md', 'var/app.db', '.env', 'deep/er/c d.txt'];
  const present = () => names.filter(made.has);
  const pick = (list) => list[below(list.length)];
  const bytes = () => names.map((name) => made.has(name) && readFileSync(made.path(name), 'hex'));
  const write = () => {
    const name = pick(names);
    made.write({ [name]: '' });
    writeFileSync(made.path(name), Buffer.from(Array.from({ length: below(9) }, () => below(256))));
  };
  const acts = [
    write,
    write,
    () => present().length > 0 && made.remove(pick(present())),
    () => present().length > 1 && renameSync(made.path(present()[0]), made.path(present().at(-1))),
    () => made.commit(),
    () => made.git('reset', '--hard'),
    () => made.git('clean', '-fdx'),
    () => made.git('stash', '-u'),
  ];
  const points = new Map();
  for (let round = 0; round < 30; round += 1) {
    points.set(`call ${round}`, bytes());
    made.call(`call ${round}`, () => [pick(acts), pick(acts)].map((act) => act()));
  }
  const { steps } = made.timeline();
  expect(steps.length).toBeGreaterThan(15);
  for (const { id, call } of steps) {
    expect(made.undo({ id })).toMatchObject({ conflicts: [], left: [] });
    expect(bytes(), call).toEqual(points.get(call));
  }
});

test("an edit that a clean filter hides from git is kept, and is still a person's", () => {
  const made = withAgent({ '.gitattributes': '*.nb filter=strip\n', 'a.nb': 'cell\n' });
  made.git('config', 'filter.strip.clean', 'sed /OUTPUT/d');
  made.call('edit', () => {
    made.write({ 'a.nb': 'other cell\n' });
    made.commit();
  });
  made.write({ 'a.nb': 'other cell\nOUTPUT\n' });
  made.git('add', 'a.nb');
  expect(made.undo()).toMatchObject({ applied: false, conflicts: ['a.nb'] });
  made.call('wipe', () => made.remove('a.nb'));
  expect([made.undo().applied, made.read('a.nb')]).toEqual([true, 'other cell\nOUTPUT\n']);
});

test('a call that a person was asked about is not blamed for what they do instead', () => {
  const made = withWork();
  vi.setSystemTime(Date.now() - 1000);
  made.begin('git reset --hard', { isInDoubt: true });
  vi.useRealTimers();
  made.write({ 'src/a.ts': 'by hand', 'notes.md': 'mine' });
  expect(made.undo).toThrow(/No call has changed a file/);
});

test('writes that run at once each own their file', () => {
  const made = withWork();
  const calls = ['a', 'b', 'c'].map((name) => ({ host: 'example', conversation: 'one', label: name, files: [name] }));
  for (const call of calls) made.before(call);
  made.write({ a: 'a', b: 'b', c: 'c' });
  for (const call of calls) made.after(call);
  expect(made.timeline().steps.map(({ call, files }) => call + files[0].path)).toEqual(['cc', 'bb', 'aa']);
});

test.each([(made) => made.path('.env'), () => '.', () => './.env'])('a path can be spelled in way %#', (spell) => {
  const made = withWork();
  made.call('wipe', () => made.remove('.env'));
  expect(made.undo({ paths: [spell(made)] }).files).toEqual([{ path: '.env', action: 'restore' }]);
});

test.skipIf(process.platform === 'win32')('opening up the permissions of a file can be undone', () => {
  const made = withWork();
  chmodSync(made.path('.env'), 0o600);
  made.call('chmod', () => chmodSync(made.path('.env'), 0o666));
  made.undo();
  expect(lstatSync(made.path('.env')).mode & 0o777).toBe(0o600);
});

test('a write that never ran does not take a share of the next command', () => {
  const made = withWork();
  const before = made.files();
  made.begin('write', { files: ['src/a.ts'] });
  made.call('spoil', () => made.write({ 'src/a.ts': 'spoilt', '.env': '' }));
  made.undo();
  expect(made.files()).toEqual(before);
});
