// Parsers are registered once in a process, so each case has one of its own, on the built package.
import { cpSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';

const home = join(import.meta.dirname, '..');
const platform = `${process.platform}-${process.arch}`;

function installed() {
  const project = makeProject({ 'package.json': '{"type": "module"}', 'tmp/.keep': '' }, { git: false });
  symlinkSync(join(home, 'node_modules'), join(project.root, 'node_modules'), 'junction');
  for (const copy of ['one', 'two']) cpSync(join(home, 'dist'), join(project.root, copy, 'dist'), { recursive: true });
  const temporary = join(project.root, 'tmp');

  /** The kind of each file's root, or the error. A file is parsed by the copy that its folder names. */
  function parse(files, { before = '', env } = {}) {
    const script = `${before}
      for (const file of ${JSON.stringify(files)}) {
        const { treeOf } = await import('./' + file.split('/')[0] + '/dist/index.js');
        try { console.log(treeOf(file, '').kind()); } catch (error) { console.log(String(error)); }
      }`;
    const folders = { TMPDIR: temporary, TEMP: temporary, ...env };
    const { exitCode, stdout, stderr } = project.run(process.execPath, ['--input-type=module', '-e', script], {
      env: folders,
    });
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
    return stdout.split(/\r?\n/);
  }
  const packed = join(project.root, 'one/dist/parsers', platform);
  return { ...project, parse, temporary, packed, cache: join(project.env.XDG_CACHE_HOME, 'keelson/parsers') };
}

test('JavaScript and TypeScript unpack nothing', () => {
  const { parse, cache } = installed();
  expect(parse(['one/a.js', 'one/a.ts'])).toEqual(['program', 'program']);
  expect(existsSync(cache)).toBe(false);
});

test('parsers are unpacked once, and again if they are damaged', () => {
  const { parse, cache } = installed();
  expect(parse(['one/a.py'])).toEqual(['module']);
  const [go, java] = readdirSync(cache).map((name) => join(cache, name));
  const [whole, written] = [readFileSync(go), statSync(java).mtimeMs];
  writeFileSync(go, whole.subarray(0, 5000));
  expect(parse(['one/a.go'])).toEqual(['source_file']);
  expect(readFileSync(go).equals(whole)).toBe(true);
  expect(statSync(java).mtimeMs).toBe(written);
});

test('two copies in one process each read every language', () => {
  const kinds = installed().parse(['one/a.js', 'two/a.py', 'one/a.rs', 'two/a.java', 'one/a.py']);
  expect(kinds).toEqual(['program', 'module', 'source_file', 'program', 'module']);
});

test('with no cache to write to, a temporary folder serves', () => {
  const { parse, root, temporary } = installed();
  const env = { XDG_CACHE_HOME: join(root, 'package.json') };
  expect(parse(['one/a.py', 'one/a.go'], { env })).toEqual(['module', 'source_file']);
  if (process.platform !== 'win32') expect(readdirSync(temporary)).toEqual(['.keep']);
});

test('with nowhere to write, the error says what to set', () => {
  const { parse, root } = installed();
  const file = join(root, 'package.json');
  expect(parse(['one/a.py', 'one/a.ts'], { env: { XDG_CACHE_HOME: file, TMPDIR: file, TEMP: file } })).toEqual([
    expect.stringMatching(/^KeelsonError: The python parser could not .* Set XDG_CACHE_HOME/),
    'program',
  ]);
});

test('a packed parser with the wrong bytes is never loaded', () => {
  const { parse, packed } = installed();
  writeFileSync(join(packed, 'go.gz'), readFileSync(join(packed, 'rust.gz')));
  expect(parse(['one/a.go'])[0]).toMatch(/^KeelsonError: .*go\.gz is damaged/);
});

test('a library that the system refuses is an error, not a crash', () => {
  const { parse, packed } = installed();
  const foreign = join(packed, '..', process.platform === 'linux' ? 'win32-x64' : 'linux-x64');
  cpSync(foreign, packed, { recursive: true });
  expect(parse(['one/a.go'])[0]).toMatch(/^KeelsonError: The go parser could not be unpacked and loaded/);
});

test('a platform with no parsers still reads JavaScript', () => {
  const before = `await import('@ast-grep/napi'); Object.defineProperty(process, 'arch', { value: 'riscv64' });`;
  expect(installed().parse(['one/a.rs', 'one/a.js'], { before })).toEqual([
    expect.stringMatching(/^KeelsonError: .* no rust parser for \w+-riscv64/),
    'program',
  ]);
});

test("a program's own registration is used, and what it lacks is named", () => {
  const before = `import { registerDynamicLanguage } from '@ast-grep/napi';
    import go from '@ast-grep/lang-go';
    registerDynamicLanguage({ go });`;
  expect(installed().parse(['one/a.go', 'one/a.py'], { before })).toEqual([
    'source_file',
    expect.stringMatching(/^KeelsonError: .* Add "python"/),
  ]);
});
