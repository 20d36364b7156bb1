import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findExecutable } from '@keelson/core';
import { chromium } from 'playwright-core';
import { bin, median, milliseconds, repository, run } from './measure.ts';

export async function dashboard(): Promise<void> {
  const record = (index: number) =>
    `Berth ${index} lies by [[pier ${index % 300}]] and [[gate ${index % 7}]]. ${'It takes boats of up to twelve metres. '.repeat(6)}`;
  const root = repository(
    'dashboard',
    Object.fromEntries(
      Array.from({ length: 10_000 }, (_, index) => [`.keelson/memory/records/${index}.md`, record(index)]),
    ),
  );
  const write = () => run(root, [process.execPath, bin, 'dashboard', '--out', 'page.html']);
  write();
  const browser = await chromium.launch({
    executablePath: findExecutable('chromium', process.env),
    args: ['--disable-quic'],
  });
  const page = await browser.newPage({ offline: true });
  async function timed(work: (round: number) => Promise<unknown>): Promise<number> {
    const times: number[] = [];
    for (let round = 0; round < 7; round += 1) {
      const start = performance.now();
      await work(round);
      times.push(performance.now() - start);
    }
    return Math.round(median(times));
  }
  await page.goto(`${pathToFileURL(join(root, 'page.html'))}#memory`);
  console.table({
    write: Math.round(milliseconds(write)),
    load: await timed(() => page.reload()),
    search: await timed((round) => page.fill('input[type=search]', `berth 98${round}`)),
  });
  await browser.close();
}
