import { once } from 'node:events';
import { createServer } from 'node:http';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { installEmbeddings } from '../src/index.ts';

/** Installs from a hub that gives `answers` in turn, and then 404. */
async function installFrom(answers, model) {
  const [asked, said] = [[], []];
  const hub = createServer((request, response) => {
    response.writeHead(...(answers[asked.length] ?? [404])).end();
    asked.push(request.url);
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => hub.close());
  const { root, env } = makeProject({}, { git: false });
  const options = { root, model, env: { ...env, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` } };
  const error = await installEmbeddings({ ...options, progress: (message) => said.push(message) }).catch(String);
  return { asked, said, error };
}

const BUSY = [429, { ratelimit: '"resolvers";r=0;t=0' }];

test('the default model comes from one commit, and another from its main branch', async () => {
  expect((await installFrom([])).asked).toEqual([expect.stringMatching(/\/resolve\/[\da-f]{40}\/tokenizer\.json$/)]);
  expect((await installFrom([], 'ferry/tides')).asked).toEqual(['/ferry/tides/resolve/main/tokenizer.json']);
});

test('a busy or failing hub is asked again, after the wait that a rate limit names', async () => {
  const { said, error } = await installFrom([[503, { ratelimit: '"resolvers";r=99;t=200' }], BUSY]);
  expect(said).toEqual([expect.stringMatching(/503.* 1 s/), expect.stringMatching(/429.* 0 s/)]);
  expect(error).toContain('it has no tokenizer.json');
});

test('it gives up after four tries', async () => {
  const { asked, error } = await installFrom(Array(9).fill(BUSY));
  expect([asked.length, error]).toEqual([4, expect.stringContaining('the hub answered 429 4 times')]);
});
