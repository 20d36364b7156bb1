import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Env,
  errorMessage,
  formatJson,
  KeelsonError,
  parseJson,
  readText,
  statOf,
  writeAtomically,
} from '@keelson/core';
import { withLock } from '@keelson/core/lock';
import { execa } from 'execa';
import { askHub } from './hub.ts';
import { type ModelOptions, placesOf, RECEIPT, RUNTIME, revisionOf, WEIGHTS, weightsIn } from './places.ts';

type Progress = (message: string) => void;

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

async function installRuntime(folder: string, env: Env, progress: Progress): Promise<void> {
  if (statOf(folder)) return;
  progress('Installing the ONNX runtime (about 300 MB)…');
  const staged = `${folder}.partial`;
  rmSync(staged, { recursive: true, force: true });
  writeAtomically(join(staged, 'package.json'), formatJson({ private: true, dependencies: RUNTIME }));
  // Its install script would only fetch GPU libraries.
  const flags = ['--prefix', staged, '--global=false', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { failed, stderr, shortMessage } = await execa('npm', ['install', ...flags], {
    cwd: staged,
    env,
    reject: false,
  });
  if (failed)
    throw new KeelsonError({
      message: `npm could not install the runtime: ${stderr || shortMessage}`,
      remedy: 'Check the network, and try again.',
    });
  renameSync(staged, folder);
}

/** The file's bytes, checked against the hash that the hub declares. Undefined if the hub has no such file. */
async function download(url: string, name: string, progress: Progress): Promise<Buffer | undefined> {
  // The hash is on the first answer, which may send the client on to a content network.
  const head = await askHub(
    url,
    { method: 'HEAD', redirect: 'manual', headers: { 'accept-encoding': 'identity' } },
    progress,
  );
  if (head.status === 404) return undefined;
  const response = await askHub(url, {}, progress);
  if (!response.ok) throw new Error(`the hub answered ${response.status} for ${name}`);
  const size = Number(response.headers.get('content-length'));
  const chunks: Uint8Array[] = [];
  let [received, shown] = [0, 0];
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    received += chunk.length;
    if (size < 2e6 || received - shown < size / 5) continue;
    shown = received;
    progress(`Downloading ${name}: ${Math.round(received / 1e6)} of ${Math.round(size / 1e6)} MB`);
  }
  const bytes = Buffer.concat(chunks);
  const declared = (head.headers.get('x-linked-etag') ?? head.headers.get('etag') ?? '').replace(/^W\/|"/g, '');
  // Large files go by their SHA-256, and small ones by their git object id.
  const actual =
    declared.length === 64
      ? sha256(bytes)
      : createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
  if (actual !== declared) throw new Error(`${name} does not match its checksum`);
  return bytes;
}

function isIntact(folder: string): boolean {
  const sums = Object.entries(parseJson(readText(join(folder, RECEIPT)) ?? '', RECEIPT).value ?? {});
  return (
    sums.length > 0 &&
    sums.every(([file, sum]) => statOf(join(folder, file)) && sha256(readFileSync(join(folder, file))) === sum)
  );
}

async function installModel(model: string, folder: string, env: Env, progress: Progress): Promise<void> {
  if (isIntact(folder)) return;
  const files = new Map<string, Buffer>();
  async function fetchFirst(names: string[]): Promise<boolean> {
    for (const name of names) {
      const bytes = await download(
        `${env.HF_ENDPOINT || 'https://huggingface.co'}/${model}/resolve/${revisionOf(model)}/${name}`,
        name,
        progress,
      );
      if (bytes) return Boolean(files.set(name, bytes));
    }
    return false;
  }
  try {
    if (!(await fetchFirst(['tokenizer.json'])) || !(await fetchFirst(WEIGHTS)))
      throw new Error('it has no tokenizer.json or no ONNX weights');
    for (const optional of ['tokenizer_config.json', '1_Pooling/config.json']) await fetchFirst([optional]);
  } catch (error) {
    throw new KeelsonError({
      message: `${model} could not be installed: ${errorMessage(error)}.`,
      remedy: 'Check its name and the network, and try again.',
    });
  }
  rmSync(folder, { recursive: true, force: true });
  for (const [name, bytes] of files) writeAtomically(join(folder, name), bytes);
  writeAtomically(
    join(folder, RECEIPT),
    formatJson(Object.fromEntries([...files].map(([name, bytes]) => [name, sha256(bytes)]))),
  );
}

/** Fetches whatever is missing or damaged. Several processes may call it at once. */
export async function installEmbeddings(
  options: ModelOptions & { progress?: Progress } = {},
): Promise<{ model: string; folder: string }> {
  const { env = process.env, progress = () => {} } = options;
  const { home, model, isLocal, folder, runtime } = placesOf(options);
  if (isLocal && !(weightsIn(folder) && statOf(join(folder, 'tokenizer.json')))) {
    throw new KeelsonError({
      file: model,
      message: 'This folder holds no model.',
      remedy: 'It needs tokenizer.json, and model.onnx or onnx/model.onnx.',
    });
  }
  mkdirSync(home, { recursive: true });
  await withLock(join(home, 'install.lock'), async () => {
    if (!isLocal) await installModel(model, folder, env, progress);
    await installRuntime(runtime, env, progress);
  });
  return { model, folder };
}
