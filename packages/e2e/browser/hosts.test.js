// The page, `status` and `doctor` against a project in each state that a host can be in.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { beforeCommand, installed } from '../test/helpers.js';
import { open } from './page.js';

const SETTINGS = '.claude/settings.json';
const remove = (made, file) => rmSync(join(made.root, file), { recursive: true });

function editSettings(made, change) {
  const settings = JSON.parse(made.read(SETTINGS));
  change(settings);
  made.write({ [SETTINGS]: JSON.stringify(settings, null, 2) });
}

const trust = (made, isTrusted) =>
  made.write({
    '../home/.claude.json': JSON.stringify({ projects: { [made.root]: { hasTrustDialogAccepted: isTrusted } } }),
  });

test.each([
  ['trusted, and its hook has fired', 'working', undefined, (made) => trust(made, true)],
  ['not yet started', 'needs a step', /trust the folder/, (made) => remove(made, '.keelson/local')],
  ['untrusted', 'needs a step', /Start it here once/, (made) => trust(made, false)],
  [
    'without one hook',
    'needs a step',
    /keelson sync/,
    (made) => editSettings(made, (all) => delete all.hooks.PreToolUse),
  ],
  ['with a cut runtime', 'needs a step', /sync/, (made) => made.write({ '.keelson/hooks/runtime.cjs': '{(' })],
  ['without any hook', 'off', /keelson sync/, (made) => editSettings(made, (all) => delete all.hooks)],
  ['without its settings', 'off', /keelson sync/, (made) => remove(made, SETTINGS)],
  [
    'with settings that do not parse',
    'off',
    /./,
    (made) => made.write({ [SETTINGS]: made.read(SETTINGS).slice(0, -9) }),
  ],
  ['without the scripts', 'off', /keelson sync/, (made) => remove(made, '.keelson/hooks')],
  [
    'switched off',
    'off',
    /Remove disableAllHooks/,
    (made) => made.write({ '.claude/settings.local.json': '{"disableAllHooks": true}' }),
  ],
  ['uninstalled', 'off', /keelson init/, (made) => made.keelson('uninstall', '--yes')],
])('a host that is %s shows as %s everywhere', async (_, state, step, arrange) => {
  const made = installed();
  beforeCommand(made, 'ls');
  arrange(made);

  const [diagnosed] = made.json('doctor').hosts;
  expect(diagnosed).toMatchObject({ id: 'claude', state, ...(step && { step: expect.stringMatching(step) }) });
  expect(made.json('status').hosts).toMatchObject([diagnosed]);
  for (const command of ['doctor', 'status']) expect(made.keelson(command).stdout).toContain(`claude  ${state}`);
  const markdown = made.keelson('status', '--markdown').stdout;
  expect(markdown).toContain(`| Claude Code | ${state} |`);

  const { page, path, read } = await open(made);
  const [name, shown, fired, guard] = await page.locator('table[aria-label=Hosts] td').allInnerTexts();
  expect([name, shown, fired === 'never']).toEqual(['Claude Code', state, !diagnosed.lastFired]);
  const claims = [guard, markdown].map((text) => text.includes('asks or denies'));
  expect(claims).toEqual([state === 'working', state === 'working']);
  if (step) expect(await read()).toContain(diagnosed.step.replaceAll('`', ''));
  expect(readFileSync(path, 'utf8')).not.toContain(made.env.HOME);
});
