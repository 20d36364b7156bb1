import { loadConfig } from '@keelson/core';
import { makeProject } from '@keelson/testkit';
import { expect, test, vi } from 'vitest';
import { trust } from '../src/trust.ts';

const configured = (config) => makeProject({ '.keelson/config.json': JSON.stringify(config) }, { git: false });
const oraclesOf = ({ root, env }) => loadConfig(root, env).config.oracles;

test('settings take effect only once a person confirms them, and until trust is revoked', async () => {
  const made = configured({ oracles: { test: 'make' } });
  for (const confirm of [undefined, () => undefined, async () => false]) {
    expect(await trust({ ...made, confirm })).toEqual({
      trusted: false,
      settings: [{ name: 'oracles.test', value: 'make', trusted: false }],
    });
  }
  expect(oraclesOf(made)).toEqual({});

  const confirm = vi.fn(() => true);
  expect(await trust({ ...made, confirm })).toMatchObject({ trusted: true, settings: [{ trusted: true }] });
  await trust({ ...made, confirm });
  expect([oraclesOf(made), confirm.mock.calls.length]).toEqual([{ test: 'make' }, 1]);

  expect((await trust({ ...made, confirm, revoke: true })).trusted).toBe(false);
  expect(oraclesOf(made)).toEqual({});
});

test('an invalid config cannot be trusted, and its trust can still be revoked', async () => {
  const made = configured({ oracles: { test: 'make' } });
  await trust({ ...made, confirm: () => true });
  made.write({ '.keelson/config.json': JSON.stringify({ oracles: { test: 'make' }, profile: 7 }) });
  await expect(trust({ ...made, confirm: () => true })).rejects.toThrow('"profile"');
  await trust({ ...made, revoke: true });
  expect(oraclesOf(made)).toEqual({});
});
