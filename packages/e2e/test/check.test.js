import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { bin, project, setUpInPlace } from './helpers.js';

const token = (letter) => ['ghp', `${letter}b3dE5gH7jK9mN1pQ3sT5vW7yZ9aC1eF3hJ5`].join('_');
const CART =
  'export function total(items) {\n  const sum = items.reduce((a, b) => a + b, 0);\n  return sum * 1.2;\n}\n';
const RULE = '.keelson/rules/style.md';
const rule = (text) => `---\npaths: ["src/**"]\n---\n\n${text}\n`;
const SHOP = {
  'package.json': '{ "scripts": { "build": "tsc", "lint": "biome" } }\n',
  'README.md': '# Shop\n\nRun `npm run build`.\n',
  'src/cart.js': CART,
};

const placesOf = ({ findings }) => findings.map(({ kind, file }) => `${kind} ${file}`);
const found = async (made, ...flags) => placesOf(await made.cliJson('check', ...flags));
const remove = (made, path) => rmSync(join(made.root, path), { recursive: true });
const listing = (folder) => readdirSync(folder, { recursive: true }).sort();

async function withRule(files = SHOP) {
  const made = await setUpInPlace(files, 'claude');
  made.write({ [RULE]: rule('Use tabs.') });
  await made.cli('sync');
  made.commit();
  return made;
}
const COPY = '.claude/rules/style.md';

async function withRecord() {
  const made = await setUpInPlace(SHOP, 'claude');
  const { id } = await made.cliJson('memory', 'add', 'Totals include a tax of a fifth', '--cite', 'src/cart.js#total');
  made.commit();
  const [name] = readdirSync(join(made.root, '.keelson/memory/records'));
  return { ...made, id, stale: [`stale .keelson/memory/records/${name}`] };
}

function installHook(made, name, words) {
  const hook = join(made.root, '.git/hooks', name);
  writeFileSync(hook, `#!/bin/sh\nexec "${process.execPath}" "${bin}" ${words}\n`);
  chmodSync(hook, 0o755);
}

test('a repository that never ran init is judged by its change alone, and is left as it was', async () => {
  const made = project({ ...SHOP, 'old.js': `key = "${token('A')}"\n`, 'docs/a.md': '[Gone](gone.md)\n' });
  expect(await made.cli('check')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('no change') });
  made.write({ 'old.js': `// Old.\r\nkey = "${token('A')}"\r\n`, 'docs/a.md': '# A\n\n[Gone](gone.md)\n' });
  expect(await found(made)).toEqual([]);

  made.write({ 'package.json': '{ "scripts": { "lint": "biome" } }', 'new #1.js': `\nkey = "${token('B')}"\n` });
  const before = listing(made.root);
  const runs = [made.keelson('check'), made.keelson('check', '--json'), made.keelson('check', '--sarif')];
  expect(runs.map(({ exitCode }) => exitCode)).toEqual([1, 1, 1]);
  expect(JSON.stringify(runs)).not.toContain(token('B').slice(4));
  expect(runs[0].stdout).toContain('README.md:3: claim: "build": No package.json has this script.');
  expect(JSON.parse(runs[1].stdout).findings).toMatchObject([
    { kind: 'secret', file: 'new #1.js', line: 2 },
    { kind: 'claim', file: 'README.md', line: 3 },
  ]);
  const [{ tool, results }] = JSON.parse(runs[2].stdout).runs;
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(['secret', 'claim']);
  expect(results[0].locations[0].physicalLocation.artifactLocation.uri).toBe('new%20%231.js');
  expect(listing(made.root)).toEqual(before);
});

test('a secret is found before the first commit, in UTF-16, and in a long file', async () => {
  const made = project({}, { git: false });
  expect(await made.cli('check')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('git init') });
  made.git('init', '-q');
  made.write({ 'long.log': `${'a line\n'.repeat(300_000)}${token('A')}\n` });
  writeFileSync(join(made.root, 'wide.ps1'), `\uFEFF$key = "${token('B')}"`, 'utf16le');
  made.git('add', '-A');
  for (const flags of [[], ['--staged']])
    expect(await found(made, ...flags)).toEqual(['secret long.log', 'secret wide.ps1']);
  made.commit();
  writeFileSync(join(made.root, 'wide.ps1'), `\uFEFF# Old.\r\n$key = "${token('B')}"`, 'utf16le');
  expect(await found(made)).toEqual([]);
});

test('a rule that changes without a sync is drift, and drift that was there already is not', async () => {
  const made = await withRule();
  made.write({ [RULE]: rule('Use spaces.') });
  expect(await found(made)).toEqual([`drift ${COPY}`]);
  made.commit();
  made.write({ 'README.md': '# Shop\n', 'src/new.js': '' });
  expect(await found(made)).toEqual([]);
  expect(await found(made, '--base', 'HEAD~')).toEqual([`drift ${COPY}`]);
  made.write({ [RULE]: rule('Use spaces.\n\nName things well.') });
  expect(await found(made)).toEqual([`drift ${COPY}`]);
  await made.cli('sync');
  expect(await found(made)).toEqual([]);
});

test('a hand edit, a deleted output and a broken config are drift', async () => {
  const made = await withRule();
  made.write({ [COPY]: made.read(COPY).replace('tabs', 'spaces') });
  expect((await made.cliJson('check')).findings).toMatchObject([
    { file: COPY, message: expect.stringContaining('--pull') },
  ]);
  remove(made, COPY);
  expect(await found(made)).toEqual([`drift ${COPY}`]);
  made.git('checkout', '.');
  made.configure({ profile: 'casual' });
  expect(await found(made)).toEqual(['drift .keelson/config.json']);
  made.commit();
  made.write({ 'README.md': '# Shop\n' });
  expect(await made.cliJson('check')).toMatchObject({
    findings: [],
    problems: [{ file: '.keelson/config.json' }, { message: expect.stringContaining('Drift cannot') }],
  });
});

test('--staged wants the outputs staged with their rule, and ignores a rule that is not staged', async () => {
  const made = await withRule();
  made.write({ [RULE]: rule('Use spaces.'), 'README.md': '# Shop\n' });
  made.git('add', 'README.md');
  expect(await found(made, '--staged')).toEqual([]);
  made.git('add', RULE);
  await made.cli('sync');
  expect([await found(made), await found(made, '--staged')]).toEqual([[], [`drift ${COPY}`]]);
});

test('the copy of the index has what instructions link to', async () => {
  const made = await setUpInPlace(
    { ...SHOP, 'src/AGENTS.md': 'Keep it small.\n', 'CLAUDE.md': { link: 'README.md' } },
    'all',
  );
  made.write({
    'src/AGENTS.md': 'Read [the cart](cart.js).\n',
    '.keelson/rules/shop.md': rule('Read [it](../../src).'),
  });
  await made.cli('sync');
  made.git('add', '-A');
  made.write({ 'notes.md': 'Not staged.\n' });
  expect(await found(made, '--staged')).toEqual([]);
});

test('a citation counts when the change makes it stale, until it is confirmed or superseded', async () => {
  const made = await withRecord();
  made.write({ 'src/cart.js': `// Prices.\n${CART.replaceAll('  ', '\t')}` });
  expect(await found(made)).toEqual([]);
  made.write({ 'src/cart.js': CART.replace('1.2', '1.25') });
  expect(await found(made)).toEqual(made.stale);
  made.git('add', '-A');
  await made.cli('memory', 'confirm', made.id);
  expect([await found(made), await found(made, '--staged')]).toEqual([[], made.stale]);
  made.commit();

  made.write({ 'src/cart.js': CART.replace('1.2', '1.3') });
  expect(await found(made)).toEqual(made.stale);
  made.commit();
  made.write({ 'src/cart.js': CART.replace('1.2', '1.4') });
  expect([await found(made), await found(made, '--base', 'HEAD~')]).toEqual([[], made.stale]);
  await made.cli('memory', 'add', 'Shipping is now priced into every sum', '--supersedes', made.id);
  expect(await found(made, '--base', 'HEAD~')).toEqual([]);
});

test('cited code may move, and is followed to its new file', async () => {
  const made = await withRecord();
  made.write({ 'src/cart.js': '', 'lib/sums.js': CART });
  expect(await found(made)).toEqual([]);
  made.commit();
  remove(made, 'lib');
  expect(await found(made)).toEqual(made.stale);
});

test('a partly staged file is judged as it is staged', async () => {
  const made = await withRecord();
  const faulty = { 'src/cart.js': `key = "${token('A')}"\n`, 'README.md': 'Run `npm run deploy`.\n' };
  const sound = { 'src/cart.js': `${CART}\n`, 'README.md': '# The shop\n' };
  const all = ['secret src/cart.js', ...made.stale, 'claim README.md'];
  for (const [staged, unstaged, expected] of [
    [faulty, sound, [all, []]],
    [sound, faulty, [[], all]],
  ]) {
    made.write(staged);
    made.git('add', '-A');
    made.write(unstaged);
    expect([await found(made, '--staged'), await found(made)]).toEqual(expected);
  }
});

test('a link to a file that is not staged is broken in the commit', async () => {
  const made = project(SHOP);
  made.write({ 'README.md': '[Guide](docs/guide.md)\n', 'docs/guide.md': '# Guide\n' });
  made.git('add', 'README.md');
  expect([await found(made), await found(made, '--staged')]).toEqual([[], ['claim README.md']]);
});

test.each(['.', '../linked'])('as a hook in %s, it judges `git commit -a` for a project in a subfolder', (cwd) => {
  const made = project({ 'web/.keelson/rules/style.md': rule('Use tabs.'), 'web/README.md': '', 'api/a.js': '' });
  made.keelson('-C', 'web', 'init', '--in-place', '--hosts', 'claude');
  made.commit();
  made.git('worktree', 'add', '-q', '../linked');
  installHook(made, 'pre-commit', '-C web check --staged');
  const commit = (...flags) => made.run('git', ['commit', ...flags, '-m', 'work'], { cwd });
  const keelson = (...args) => made.keelson('-C', join(cwd, 'web'), ...args);

  made.write({ [`${cwd}/web/${RULE}`]: rule('Use spaces.'), [`${cwd}/api/a.js`]: token('A') });
  expect(commit('-a')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/style.md:\d+: drift.*\n1 finding/),
  });
  const [{ locations }] = JSON.parse(keelson('check', '--sarif').stdout).runs[0].results;
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe(`web/${COPY}`);
  keelson('sync');
  expect(commit(`web/${RULE}`).exitCode).toBe(1);
  made.run('git', ['add', `web/${RULE}`], { cwd });
  expect(commit().exitCode).toBe(1);
  expect(commit('-a').exitCode).toBe(0);
});

test('--base starts where the branch left it, and a shallow clone is told what to fetch', async () => {
  const made = project(SHOP);
  made.git('checkout', '-qb', 'topic');
  made.write({ 'a.js': token('A') });
  made.commit();
  made.git('checkout', '-q', 'main');
  made.write({ 'package.json': '{ "scripts": { "lint": "biome" } }' });
  made.commit();
  made.git('checkout', '-q', 'topic');
  expect(await made.cliJson('check', '--base', 'main')).toMatchObject({ changed: 1, findings: [{ file: 'a.js' }] });
  expect((await made.cli('check', '--base', 'mian')).exitCode).toBe(2);

  const shallow = project({}, { git: false });
  shallow.git('clone', '-q', '--depth=1', '--no-single-branch', pathToFileURL(made.root).href, '.');
  expect(await shallow.cli('check', '--base', 'origin/main')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('fetch-depth: 0'),
  });
});

const marking = (name, code = 0) => `node -e "fs.writeFileSync('${name}.ran', ''); process.exit(${code})"`;

async function withOracles(settings) {
  const made = await setUpInPlace({ ...SHOP, '.gitignore': '*.ran\n' }, 'claude');
  made.configure(settings);
  made.commit();
  return { ...made, ran: () => listing(made.root).filter((file) => file.endsWith('.ran')) };
}

test('the trusted oracles run that the change calls for', async () => {
  const oracles = {
    test: { command: marking('test', 1), cwd: 'src', paths: ['src/**'] },
    docs: { command: marking('docs'), paths: ['*.md'] },
    deploy: marking('deploy'),
  };
  const made = await withOracles({ oracles, done: { oracles: ['test', 'docs'] } });
  made.write({ 'src/new.js': '' });
  expect(await made.cli('check')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/"test" .* not trusted/),
  });
  await made.cli('trust', '--yes');
  expect([await found(made, '--no-oracles'), await found(made, '--staged'), made.ran()]).toEqual([[], [], []]);
  expect(await made.cliJson('check')).toMatchObject({
    findings: [{ kind: 'oracle', file: '.keelson/config.json' }],
    oracles: [{ name: 'test', green: false }],
  });
  expect(made.ran()).toEqual([join('src', 'test.ran')]);
});

test("--trust-base runs the base's oracles, never the change's own, and keeps no trust", async () => {
  const made = await withOracles({
    oracles: { test: marking('base', 1) },
    guard: { exceptions: [{ rule: 'secrets.in-text', paths: ['samples/**'] }] },
  });
  made.git('checkout', '-qb', 'topic');
  made.configure({
    oracles: { test: marking('own'), more: marking('more') },
    done: { oracles: ['more'] },
    guard: { exceptions: [{ rule: 'secrets.in-text' }] },
  });
  made.write({ 'samples/key.txt': token('A'), 'src/key.js': token('B') });
  made.commit();
  expect((await made.cli('check', '--trust-base')).exitCode).toBe(2);
  expect(await found(made, '--base', 'main', '--trust-base')).toEqual([
    'weakened .keelson/config.json',
    'secret src/key.js',
    'oracle .keelson/config.json',
  ]);
  expect(made.ran()).toEqual(['base.ran']);
  expect(existsSync(join(made.env.XDG_CONFIG_HOME, 'keelson/trust'))).toBe(false);
  remove(made, '.keelson');
  expect(await found(made, '--base', 'main', '--trust-base')).toContain('oracle .keelson/config.json');
});

test("a user's own oracle is not run in a repository that never ran init", async () => {
  const made = project(SHOP);
  made.write({
    '../home/.config/keelson/config.json': JSON.stringify({ oracles: { test: marking('test') } }),
    'a.js': '',
  });
  const before = listing(made.root);
  expect(await made.cli('check')).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('not set up') });
  expect(listing(made.root)).toEqual(before);
});

test('a credential is masked where a finding quotes it', async () => {
  const made = project(SHOP);
  made.write({ 'README.md': `[The report](report.md?key=${token('A')})\n` });
  const { findings } = await made.cliJson('check');
  expect(placesOf({ findings })).toEqual(['secret README.md', 'claim README.md']);
  expect(JSON.stringify(findings)).not.toContain(token('A').slice(4));
});

test("the guard screens the base's oracles, and what they print is masked", async () => {
  const made = await withOracles({
    oracles: {
      refused: marking('refused'),
      loud: `node -e "console.log(fs.readFileSync('key.txt', 'utf8')); process.exit(1)"`,
    },
    guard: { rules: [{ id: 'no-marks', pattern: 'refused\\.ran', action: 'deny' }] },
  });
  made.write({ 'key.txt': token('A') });
  const { findings } = await made.cliJson('check', '--base', 'main', '--trust-base');
  expect(findings.slice(1).map(({ message }) => message)).toEqual([
    expect.stringContaining('did not pass the guard'),
    expect.stringContaining('[secret]'),
  ]);
  expect(made.ran()).toEqual([]);
});

const checkedRule = (check) => `---\npaths: ["src/**"]\ncheck:\n  - ${check}\n---\n\nUse the project's logger.\n`;

async function withCheckedRule(check) {
  const made = await setUpInPlace({ 'src/old.js': 'console.log(1);\n' }, 'claude');
  made.write({ [RULE]: checkedRule(check) });
  await made.cli('sync');
  made.commit();
  return made;
}

test('a rule holds for new lines as the commit has it, and a comment excuses one', async () => {
  const made = await withCheckedRule('code: console.log($$$ARGS)');
  made.write({ 'src/old.js': 'console.log(1);\nconsole.log(2);\nconsole.log(3); // keelson-allow style: a banner\n' });
  const expected = {
    findings: [{ kind: 'rule', file: 'src/old.js', line: 2, message: expect.stringContaining("project's logger") }],
    excused: [{ kind: 'rule', line: 3, reason: 'a banner' }],
  };
  expect(await made.cliJson('check')).toMatchObject(expected);
  made.git('add', '-A');
  remove(made, RULE);
  expect(await made.cliJson('check', '--staged')).toMatchObject(expected);
});

test('a faulty rule fails the change that writes it, and is named to every later one', async () => {
  const made = await withCheckedRule('text: TODO');
  made.write({ [RULE]: checkedRule('text: "TODO("'), 'src/a.js': 'a();\n' });
  expect(await found(made)).toContain(`rule ${RULE}`);
  made.commit();
  made.write({ 'src/a.js': 'b();\n' });
  const { findings, problems } = await made.cliJson('check');
  expect([findings, problems[0].file]).toEqual([[], RULE]);
});

const TEST = "test('adds', () => {\n  expect(add(1, 2)).toBe(3);\n});\n";

test('a weakened test is accepted by a new comment with a reason, and stays in the output', async () => {
  const made = project({ 'add.test.js': `// keelson-allow weakened: long ago\n${TEST}` });
  const skipped = (comment) =>
    made.write({ 'add.test.js': `// keelson-allow weakened:${comment}\n${TEST.replace('test', 'test.skip')}` });
  for (const comment of [' long ago', '']) {
    skipped(comment);
    expect(await found(made)).toEqual(['weakened add.test.js']);
  }
  skipped(' the sandbox is down');
  expect(await made.cli('check')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('the sandbox is down'),
  });
});

test('a removed test is accepted by a trailer, in a commit-msg hook and on the branch', async () => {
  const made = project({ 'add.js': 'export const add = (a, b) => a + b;\n', 'add.test.js': TEST });
  installHook(made, 'commit-msg', 'check --staged --message-file "$1"');
  remove(made, 'add.test.js');
  const commit = (file) =>
    made.run('git', ['commit', '-am', `Drop\n\nKeelson-Allow-Weakened: ${file}: it is covered elsewhere`]);
  expect([commit('other.test.js').exitCode, commit('add.test.js').exitCode]).toEqual([1, 0]);
  expect(await made.cliJson('check', '--base', 'HEAD~')).toMatchObject({
    findings: [],
    excused: [{ kind: 'weakened', file: 'add.test.js', reason: 'it is covered elsewhere' }],
  });
});
