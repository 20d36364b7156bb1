// What people come to the dashboard to do, each held against what the CLI says.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beforeCommand, claudeHook, inPlace, installed, project } from '../test/helpers.js';
import { open } from './page.js';

const RECORDS = '.keelson/memory/records';
const note = (fields, body) => `---\n${fields}\n---\n${body}\n`;

async function totalsOn(page) {
  const tiles = await page.locator('.total').allInnerTexts();
  return Object.fromEntries(tiles.map((text) => text.split('\n')).map(([count, label]) => [label, Number(count)]));
}

test('a long record is found by its last words, and read whole with its tags and links', async () => {
  const body = [
    '## Steps',
    '1. Call **the bank**\n2. Run `reconcile`',
    '| Day | Limit |\n| - | - |\n| Friday | [[Refund policy\\|ours]] |',
    'Filler. '.repeat(600),
    'See [the bank](https://bank.example/api) and [[Ledger]]. It ends with a quokka.',
  ].join('\n\n');
  const made = project({
    [`${RECORDS}/runbook.md`]: note('title: Runbook\ntags: [money]', body),
    [`${RECORDS}/policy.md`]: note('title: Refund policy\ntags: [money]', 'Within thirty days.'),
  });
  const { page, show, read } = await open(made);
  await show('memory');
  await page.fill('input[type=search]', 'quokka');
  expect(await read()).toMatch(/1 of 2[\s\S]*It ends with a quokka/);
  const texts = (selector) => page.locator(`.body ${selector}`).allInnerTexts();
  expect(await Promise.all(['h4', 'ol strong', 'li code', 'th'].map(texts))).toEqual([
    ['Steps'],
    ['the bank'],
    ['reconcile'],
    ['Day', 'Limit'],
  ]);
  expect(await page.getByText('the bank').last().getAttribute('href')).toBe('https://bank.example/api');

  await page.getByRole('link', { name: 'ours' }).click();
  await page.getByText('Within thirty days.').waitFor();
  await page.getByRole('link', { name: '#money' }).click();
  await page.getByText('#money (2)').waitFor();
  await read();
  await page.getByRole('link', { name: 'Ledger' }).click();
  await page.getByRole('heading', { name: 'Ledger' }).waitFor();
  expect(await page.locator('.title').allInnerTexts()).toEqual(['Runbook']);
});

test('no form of Markdown runs a script or loads anything', async () => {
  const forms = [
    '[a](javascript:window.ran=1) [b](JaVaScRiPt&#58;window.ran=1) <javascript:window.ran=1>',
    '[c](data:text/html,x) [d](file:///etc/hosts) [e](//host.example/x) [f](#undo)',
    '![pixel](https://host.example/pixel.png)',
    '<iframe src="https://host.example"></iframe><style>body{display:none}</style><form action=x><input></form>',
    `${'> '.repeat(5000)}deep ${'['.repeat(20_000)}`,
  ];
  const { page, read } = await open(project({ [`${RECORDS}/a.md`]: forms.join('\n\n') }));
  expect(await read('memory')).toContain('<iframe src=');
  expect(await page.locator('.body :is(img, iframe, style, form, input, script)').count()).toBe(0);
  const addresses = await page.$$eval('.body a', (links) => links.map((link) => link.getAttribute('href')));
  expect(addresses.filter((address) => !address.startsWith('https://host.example'))).toEqual([]);
});

test('a stale record shows the diff of the one citation that changed, and its command mends it', async () => {
  const made = installed({ 'pay.js': 'retry(3);\n', 'tax.js': 'round(2);\n' });
  made.keelson(
    'memory',
    'add',
    'A charge is retried, and its tax rounded.',
    '--cite',
    'pay.js:1',
    '--cite',
    'tax.js:1',
  );
  const old = made.json('memory', 'add', 'Invoices go out by post.');
  made.keelson('memory', 'add', 'Every bill is sent by email.', '--supersedes', old.id);
  const guess = made.json('memory', 'add', 'The cache is warm.', '--type', 'assumption', '--plan', 'Measure it.');
  made.keelson('memory', 'amend', guess.id, '--as', 'invalidated', '--reason', 'It is cold.');
  made.write({ 'pay.js': 'retry(5);\n' });

  const { page, read } = await open(made);
  const text = await read('memory');
  expect(text).toMatch(
    /The cited code has changed: pay\.js:1-1\s+- retry\(3\);\s+\+ retry\(5\);\s+Unchanged: tax\.js:1-1/,
  );
  const marksOf = (title) => page.locator('summary', { hasText: title }).locator('.badge').allInnerTexts();
  expect([await marksOf('by post'), await marksOf('is warm')]).toEqual([
    ['superseded', 'fact'],
    ['invalidated', 'assumption'],
  ]);
  made.keelson(.../If it still holds: keelson (.+)/.exec(text)[1].split(' '));
  expect(made.keelson('memory', 'verify').exitCode).toBe(0);
});

test('the counts and lists are those of the CLI', async () => {
  const made = installed({ '.keelson/memory/inbox/a.md': 'Refunds may be batched.' });
  made.keelson('memory', 'add', 'Refunds are retried three times.');
  made.keelson('memory', 'add', 'Refunds are not retried three times.');
  made.keelson('task', 'note', 'The export is half done.', '--task', 'another');
  made.keelson('handoff', 'write', 'Finish the export', '--task', 'another');
  made.keelson('task', 'note', 'The ledger is slow.');
  made.keelson('handoff', 'write', 'Speed up the ledger', '--next', 'Add an index');
  claudeHook(made, 'UserPromptSubmit-none', { prompt: 'Remember that the wombat server is for staging.' });
  const stopped = {
    at: new Date().toISOString(),
    host: 'claude',
    decision: 'deny',
    rule: 'git.clean',
    part: 'git clean',
  };
  made.write({ '.keelson/local/guard.jsonl': `${JSON.stringify(stopped)}\n`.repeat(230) });
  made.keelson('guard', 'allow-once', '--', 'npm publish');
  beforeCommand(made, 'npm publish');

  const [status, review, log] = [made.json('status'), made.json('memory', 'review'), made.json('guard', 'log')];
  expect([status.memory.inbox, review.contradictions.length, log.total]).toEqual([2, 1, 231]);
  const { page, path, read } = await open(made);
  expect(await totalsOn(page)).toMatchObject({
    Records: status.memory.records,
    'In the inbox': status.memory.inbox,
    'Task notes': status.memory.taskNotes,
    Contradictions: 1,
    'Calls stopped': 230,
  });
  expect(await read('inbox')).toMatch(
    /may be batched[\s\S]*not on this page: 1[\s\S]*not retried[\s\S]*against Refunds/,
  );
  expect(readFileSync(path, 'utf8')).not.toContain('wombat');
  expect(await read('tasks')).toMatch(/Speed up the ledger[\s\S]*Add an index[\s\S]*is slow[\s\S]*Finish the export/);
  expect(await read('guard')).toMatch(/230 stopped and 1 let through[\s\S]*allowed once\s+npm publish/);
  while (await page.isVisible('.more')) await page.click('.more');
  expect(await page.locator('tbody tr').count()).toBe(log.total);
});

test.each([375, 1200])(
  'a link by title is in the graph, and its records come into view at %i pixels',
  async (width) => {
    const made = project({
      [`${RECORDS}/a1.md`]: note('title: Refund policy', 'It is kept in the [[ledger]].'),
      [`${RECORDS}/b2.md`]: 'Support follows the [[Refund policy]].',
      [`${RECORDS}/c3.md`]: note('title: "An exception to the [[refund policy]]"', 'Gift cards.'),
    });
    const { page, show } = await open(made, { viewport: { width, height: 500 } });
    await show('graph');
    expect(await page.locator('line').count()).toBe(1);
    await page.getByRole('button', { name: 'Refund policy' }).click();
    const context = made.json('graph', 'context', 'Refund policy');
    expect(await page.locator('.title').count()).toBe(context.records.length + 1);
    expect(await page.locator('.title').first().innerText()).toBe(context.record.title);
    const { y, height } = await page.locator('.entry').first().boundingBox();
    expect([y >= 0, y + height <= 500]).toEqual([true, true]);
  },
);

test('rules show their checks, hosts and preset, beside the last verdict on done', async () => {
  const policy = project({ '.keelson/rules/logging.md': note('check:\n  - command: pip install', 'Use uv.') });
  policy.commit();
  const made = inPlace(
    { 'AGENTS.md': 'Keep functions short.\n', 'CLAUDE.md': '@AGENTS.md\n\nUse plan mode.\n' },
    'claude,codex',
  );
  made.keelson('preset', 'add', policy.root, '--name', 'house', '--yes');
  made.configure({ oracles: { test: 'test ! -e broken' }, done: { oracles: ['test'] } });
  made.keelson('trust', '--yes');
  made.commit();
  claudeHook(made, 'SessionStart-startup');
  made.write({ broken: '' });
  claudeHook(made, 'Stop-first');

  const { page, read } = await open(made);
  expect(await read()).toContain('The last verdict on done: sent back');
  expect(await read('work')).toContain('Red: test ! -e broken');
  expect(await read('rules')).toMatch(/Presets \(1\)\s+house from/);
  const rule = (file) => page.locator('.entry', { has: page.locator('.title', { hasText: file }) }).innerText();
  expect(await rule('AGENTS.md')).toContain('2 of 2 hosts');
  expect(await rule('CLAUDE.md')).toMatch(/1 of 2 hosts[\s\S]*Codex does not get it/);
  expect(await rule('logging.md')).toMatch(/preset house\s+1 check[\s\S]*command pip install/);
});

test('the journal, the checkpoints and the vault are only on a page that says it must not be shared', async () => {
  const made = installed({ 'pay.js': 'retry(3);\n' });
  made.keelson('vault', 'init', '../vault', '--yes');
  made.keelson('memory', 'add', 'My axolotl is called Bo.', '--scope', 'personal');
  claudeHook(made, 'UserPromptSubmit-none', { prompt: 'Rename the narwhal module' });
  const call = { tool_input: { command: 'touch pangolin.txt' } };
  claudeHook(made, 'PreToolUse-Bash', call);
  made.write({ 'pangolin.txt': 'new' });
  claudeHook(made, 'PostToolUse-Bash', call);

  const SECRETS = /axolotl|narwhal|pangolin/;
  const shared = await open(made);
  expect(readFileSync(shared.path, 'utf8')).not.toMatch(SECRETS);
  expect(readFileSync(made.json('-C', '../vault', 'dashboard').path, 'utf8')).not.toMatch(SECRETS);

  const { page, path, read } = await open(made, { flags: ['--private'] });
  expect(await page.innerText('header')).toContain('must not be shared');
  expect([path === shared.path, statSync(path).mode & 0o077]).toEqual([false, 0]);
  const [{ id }] = made.json('undo', '--list').steps;
  expect(await read('undo')).toMatch(new RegExp(`created +pangolin.txt[^]*keelson undo ${id}`));
  expect(await read('journal')).toContain('narwhal');
  expect(await read('vault')).toContain('axolotl');

  const refused = made.keelson('dashboard', '--private', '--out', 'page.html');
  expect([refused.exitCode, existsSync(join(made.root, 'page.html'))]).toEqual([2, false]);
});
