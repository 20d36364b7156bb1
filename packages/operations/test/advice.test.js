import { KeelsonError, schema } from '@keelson/core';
import { expect, test } from 'vitest';
import { advice, namedError, namedIn, present } from '../src/advice.ts';

const { text, list, object } = schema;
const USERS_TEXT = 'We run `keelson sync` in CI.';

test('output gets the name only where its schema says that it is advice', () => {
  const shape = object({ body: text(), hints: list(advice()) }, { more: advice() });
  const hints = ['Run `keelson sync`.', 'To start it: keelson bridge run', 'See .keelson and keelson-gemini init.'];
  expect(namedIn({ body: USERS_TEXT, hints, unlisted: USERS_TEXT }, shape, 'keelson-codex')).toEqual({
    body: USERS_TEXT,
    hints: ['Run `keelson-codex sync`.', 'To start it: keelson-codex bridge run', hints[2]],
    unlisted: USERS_TEXT,
  });
});

test("a renderer's own words get the name, and what it shows does not", () => {
  const render = ({ body }) => `${body}\nAdd one with \`keelson memory add\`.`;
  expect(present({ render }, { body: USERS_TEXT }, 'keelson-$&')).toBe(
    `${USERS_TEXT}\nAdd one with \`keelson-$& memory add\`.`,
  );
});

test("an error keeps its kind and the user's quoted words", () => {
  const error = new KeelsonError(
    { message: 'There is no note "keelson sync".', remedy: 'Run `keelson boot`.' },
    'refused',
  );
  expect(namedError(error, 'keelson-codex')).toMatchObject({
    kind: 'refused',
    message: 'There is no note "keelson sync". Run `keelson-codex boot`.',
  });
});
