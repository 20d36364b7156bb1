import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { trustSetting } from '@keelson/core';
import { openIndex } from '@keelson/search';
import { makeProject } from '@keelson/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { installEmbeddings, loadEmbedder } from '../src/index.ts';

const env = { ...process.env, KEELSON_MODELS: join(import.meta.dirname, '../node_modules/.cache/models') };

test('the real model installs once for two callers, and finds a record that shares no word with the query', {
  timeout: 900_000,
}, async () => {
  const [{ folder }] = await Promise.all([installEmbeddings({ env }), installEmbeddings({ env })]);
  const said = [];
  await installEmbeddings({ env, progress: (message) => said.push(message) });
  expect(said).toEqual([]);

  const embedder = await loadEmbedder({ env, model: folder });
  expect(await loadEmbedder({ env, model: folder })).toBe(embedder);
  const index = openIndex(':memory:');
  const bodies = ['Customers get their money back within five days', 'The build needs Node 20', 'Logs rotate nightly'];
  index.update(bodies.map((body, n) => ({ source: `${n}`, stamp: '', id: `${n}`, body })));
  await index.embed(embedder);
  const [vector] = await embedder.embed(['refund policy']);
  expect(index.search('refund policy')).toEqual([]);
  expect(index.search('refund policy', { meaning: { vector } })[0].document.id).toBe('0');
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe('1');
});

test('a download that does not match its checksum leaves no model behind', async () => {
  const etag = createHash('sha256').update('the real bytes').digest('hex');
  const hub = createServer((_, response) => response.writeHead(200, { etag }).end('other bytes'));
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  const home = mkdtempSync(join(tmpdir(), 'keelson-models-'));
  onTestFinished(() => {
    hub.close();
    rmSync(home, { recursive: true });
  });
  const options = { env: { KEELSON_MODELS: home, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` } };
  await expect(installEmbeddings(options)).rejects.toThrow('does not match its checksum');
  expect(readdirSync(home)).toEqual(['install.lock']);
  expect(await loadEmbedder(options)).toBeUndefined();
});

test("the project's own model is used once it is trusted", async () => {
  const project = makeProject({ '.keelson/config.json': '{"version": 1, "embeddings": {"model": "./own"}}' });
  const asked = [];
  const hub = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(404).end();
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => hub.close());
  const options = {
    root: project.root,
    env: { ...project.env, HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}` },
  };
  await expect(installEmbeddings(options)).rejects.toThrow('could not be installed');
  expect(asked).toEqual([expect.stringContaining('all-MiniLM')]);
  trustSetting(project.root, project.env, 'embeddings.model', './own');
  await expect(installEmbeddings(options)).rejects.toThrow('./own: This folder holds no model.');
});
