import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { errorMessage, KeelsonError, readText } from '@keelson/core';
import type { Embedder } from '@keelson/search';
import { fluencyOf } from './fluency.ts';
import { isInstalled, type ModelOptions, type Places, placesOf, weightsIn } from './places.ts';

// The runtime is installed on demand, so only the parts that are used have types here.
interface Tensor {
  data: Float32Array;
  dims: number[];
}
interface Runtime {
  Tensor: new (type: 'int64', data: BigInt64Array, dims: number[]) => unknown;
  InferenceSession: {
    create(
      model: Uint8Array,
      options: object,
    ): Promise<{ inputNames: string[]; run(inputs: object): Promise<Record<string, Tensor>> }>;
  };
}
interface Tokenizers {
  Tokenizer: new (definition: unknown, config: unknown) => { encode(text: string): { ids: number[] } };
}

const MAX_TOKENS = 256;

function pooled({ data, dims }: Tensor, firstOnly: boolean): Float32Array {
  const size = dims.at(-1) ?? 0;
  const sum = new Float32Array(size);
  for (let at = 0; at < (firstOnly ? size : data.length); at += 1)
    sum[at % size] = (sum[at % size] ?? 0) + (data[at] ?? 0);
  const length = Math.hypot(...sum) || 1;
  return sum.map((value) => value / length);
}

/** A token's value in one of the model's inputs. One text is all attended to, and is all of the first segment. */
function inputOf(name: string, token: number): bigint {
  if (name === 'input_ids') return BigInt(token);
  return name === 'attention_mask' ? 1n : 0n;
}

async function load({ model, folder, runtime }: Places): Promise<Embedder> {
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const require = createRequire(join(runtime, 'package.json'));
  const onnx: Runtime = require('onnxruntime-node');
  const { Tokenizer }: Tokenizers = require('@huggingface/tokenizers');
  const json = (name: string) => JSON.parse(readText(join(folder, name), name, 2 ** 27) ?? '{}');
  const definition = json('tokenizer.json');
  const tokenizer = new Tokenizer(definition, json('tokenizer_config.json'));
  const weights = join(folder, weightsIn(folder) ?? '');
  const session = await onnx.InferenceSession.create(readFileSync(weights), { logSeverityLevel: 3 });
  const firstOnly = json('1_Pooling/config.json').pooling_mode_cls_token === true;

  // One text at a time: a quantised model's result would otherwise depend on the rest of its batch.
  async function embedOne(text: string): Promise<Float32Array> {
    const all = tokenizer.encode(text.slice(0, 16 * MAX_TOKENS)).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const inputs = session.inputNames.map((name) => [
      name,
      new onnx.Tensor(
        'int64',
        BigInt64Array.from(ids, (id) => inputOf(name, id)),
        [1, ids.length],
      ),
    ]);
    const outputs = await session.run(Object.fromEntries(inputs));
    return pooled(outputs.sentence_embedding ?? (Object.values(outputs)[0] as Tensor), firstOnly);
  }
  return {
    name: `${model} ${statSync(weights).size}`,
    dimensions: (await embedOne('size')).length,
    fluency: fluencyOf(definition),
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await embedOne(text));
      return vectors;
    },
  };
}

/** Loading takes far longer than a search, so a process keeps each model for as long as its file stays the same. */
const loaded = new Map<string, { modified: number; embedder: Embedder }>();

/** The project's model, or undefined if it is not installed. */
export async function loadEmbedder(options: ModelOptions = {}): Promise<Embedder | undefined> {
  const places = placesOf(options);
  if (!isInstalled(places)) return undefined;
  const key = `${places.model} ${places.folder}`;
  const modified = statSync(join(places.folder, weightsIn(places.folder) ?? '')).mtimeMs;
  const known = loaded.get(key);
  if (known?.modified === modified) return known.embedder;
  const embedder = await load(places).catch((error) => {
    const message = `The embedding model could not be loaded (${errorMessage(error).split('\n', 1)[0]}).`;
    throw new KeelsonError({ message, remedy: 'Run `keelson embeddings install` to repair it.' });
  });
  loaded.set(key, { modified, embedder });
  return embedder;
}
