// The dashboard in a real Chromium. With KEELSON_SCREENSHOTS set to a folder, it leaves pictures there.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beforeCommand, installed, project, workspace } from '../test/helpers.js';
import { open } from './page.js';

const VIEWS = ['overview', 'memory', 'graph', 'inbox', 'tasks', 'rules', 'guard', 'work'];
const HOSTILE = '</script><img src=x onerror="window.ran=1"><script>window.ran=1</script><!--';

function busyProject() {
  const made = installed({ 'pay.js': 'retry(3);\n', 'AGENTS.md': 'Keep functions short.\n' }, 'all');
  const pairs = [
    'Refunds ledger',
    'Refunds Payments',
    'Payments ledger',
    'Invoices ledger',
    'Invoices Tax',
    'Tax Rounding',
    'Payments Webhooks',
    'Webhooks Queue',
    'Queue Retries',
    'Retries Payments',
    'Invoices PDF',
  ];
  const records = pairs.map((pair, index) =>
    JSON.stringify({
      body: `[[${pair.replace(' ', ']] depends on the [[')}]] module.`,
      type: ['fact', 'gotcha', 'decision'][index % 3],
    }),
  );
  made.write({ '../records.jsonl': records.join('\n') });
  made.keelson('memory', 'import', '../records.jsonl');
  made.keelson('memory', 'add', 'A charge is retried three times.', '--cite', 'pay.js:1');
  made.write({
    'pay.js': 'giveUp();\n',
    '.keelson/memory/inbox/a.md': HOSTILE,
    '.keelson/memory/records/b.md': `${HOSTILE} [[<b onclick=x>]] [[Tax]]`,
  });
  made.keelson('task', 'note', HOSTILE);
  made.keelson('loop', 'start', HOSTILE, '--oracle', 'false');
  beforeCommand(made, 'git reset --hard');
  return made;
}

test('every view fits a wide and a narrow screen, in light and dark, and stored text stays text', async () => {
  const made = busyProject();
  const backgrounds = new Set();
  for (const [colorScheme, width] of [
    ['light', 1200],
    ['dark', 375],
  ]) {
    const { page, show } = await open(made, { colorScheme, viewport: { width, height: 800 } });
    for (const view of VIEWS) {
      await show(view);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth <= innerWidth,
          window.ran,
          document.querySelectorAll('img, .empty').length,
        ]),
        view,
      ).toEqual([true, undefined, 0]);
      if (['memory', 'inbox', 'tasks', 'work'].includes(view))
        expect(await page.textContent('main')).toContain(HOSTILE);
      if (process.env.KEELSON_SCREENSHOTS)
        await page.screenshot({
          path: join(process.env.KEELSON_SCREENSHOTS, `${colorScheme}-${view}.png`),
          fullPage: true,
        });
    }
    backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));
  }
  expect(backgrounds.size).toBe(2);
});

test('search, stale citations and the graph work by keyboard', async () => {
  const { page, show } = await open(busyProject());
  await page.keyboard.type('/RETRIED');
  for (const key of ['Tab', 'Tab', 'Space', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await page.innerText('main')).toMatch(/1 of 13[\s\S]*The cited code has changed: pay\.js:1-1/);
  await show('graph');
  await page.focus('input[type=range]');
  for (const key of ['Tab', 'ArrowRight']) await page.keyboard.press(key);
  const chosen = await page.textContent('main h2');
  expect(await page.textContent('main .entry')).toContain(chosen);
});

test('each empty view says what would fill it', async () => {
  const { page, show } = await open(project());
  for (const view of VIEWS) {
    await show(view);
    expect(await page.locator('.empty').count(), view).toBe(1);
  }
});

test('advice names the command of the adapter that wrote the page', async () => {
  const made = project({ '.keelson/memory/inbox/a.md': 'Refunds are retried.' });
  const codex = (...args) => made.run(process.execPath, [join(workspace, 'adapters/codex/dist/bin.js'), ...args]);
  const { page, show } = await open({ json: (...args) => JSON.parse(codex('--json', ...args).stdout) });
  for (const view of VIEWS) {
    await show(view);
    expect(await page.textContent('main code'), view).toMatch(/^keelson-codex [a-z]/);
  }
});

test('10,000 records are all searched, and only a page of them is drawn', async () => {
  const made = project();
  made.write({
    '../records.jsonl': Array.from({ length: 10_000 }, (_, index) =>
      JSON.stringify({ body: `Berth b${index}x lies by [[pier ${index % 300}]] and [[gate ${index % 7}]].` }),
    ).join('\n'),
  });
  made.keelson('memory', 'import', '../records.jsonl');
  const { page, show } = await open(made);
  await show('graph');
  if (process.env.KEELSON_SCREENSHOTS)
    await page.screenshot({ path: join(process.env.KEELSON_SCREENSHOTS, 'large-graph.png') });
  await show('memory');
  expect(await page.locator('.entry').count()).toBe(50);
  await page.fill('input[type=search]', 'b9876x');
  expect(await page.textContent('[role=status]')).toBe('1 of 10,000');
});
