// Opens a project's dashboard in a real Chromium, offline. A test fails if the page logs, throws or loads anything.
import { pathToFileURL } from 'node:url';
import { findExecutable } from '@keelson/core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const executablePath = ['chromium', 'google-chrome', 'chromium-browser']
  .map((name) => findExecutable(name, process.env))
  .find(Boolean);
if (!executablePath) throw new Error('This test needs Chromium on PATH.');

/** `flags` are for `keelson dashboard`, and the other options for the browser's page. */
export async function open(made, { flags = [], ...options } = {}) {
  const browser = await chromium.launch({ executablePath, args: ['--disable-quic'] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ offline: true, ...options });
  const { path } = made.json('dashboard', ...flags);
  const url = pathToFileURL(path).href;
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(url);
  async function show(view) {
    await page.click(`nav a[href="#${view}"]`);
    await page.waitForSelector(`nav a[href="#${view}"][aria-current="page"]`);
  }
  /** Opens every entry of a view, and returns all that can then be seen. */
  async function read(view) {
    if (view) await show(view);
    await page.$$eval('main details', (all) => all.map((details) => details.toggleAttribute('open', true)));
    return page.innerText('main');
  }
  return { page, path, show, read };
}
