import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import { expect, test } from 'vitest';
import { judgeCommand, listRules } from '../src/index.ts';
import script from '../src/index.ts?standalone';
import { facts, policy, splitExample } from './scene.js';

const module = {};
compileFunction(script, ['module', 'require'])(module, createRequire(import.meta.url));
const standalone = module.exports;

test('a standalone script has every rule, and none of their examples', () => {
  const ids = (rules) => rules.map(({ id }) => id);
  expect(ids(standalone.listRules())).toEqual(ids(listRules()));
  expect(standalone.listRules().flatMap(({ stops, passes }) => [...stops, ...passes])).toEqual([]);
  expect(script).not.toMatch(/\b(stops|passes):\[(?!\][,}])/);
});

test('it judges every example as the library does', () => {
  for (const example of listRules().flatMap(({ stops, passes }) => [...stops, ...passes])) {
    const { shell, command } = splitExample(example);
    const setting = { shell, facts, policy };
    expect(standalone.judgeCommand(command, setting), example).toEqual(judgeCommand(command, setting));
  }
});
