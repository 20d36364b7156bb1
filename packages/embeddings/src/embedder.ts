import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { errorMessage, KeelsonError, readText } from '@keelson/core';
import type { Embedder } from '@keelson/search';
import { isInstalled, type ModelOptions, placesOf, weightsIn } from './places.ts';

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

async function load(options: ModelOptions): Promise<Embedder> {
  const { model, folder, runtime } = placesOf(options);
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const require = createRequire(join(runtime, 'package.json'));
  const onnx: Runtime = require('onnxruntime-node');
  const { Tokenizer }: Tokenizers = require('@huggingface/tokenizers');
  const json = (name: string) => JSON.parse(readText(join(folder, name), name, 2 ** 27) ?? '{}');
  const tokenizer = new Tokenizer(json('tokenizer.json'), json('tokenizer_config.json'));
  const weights = join(folder, weightsIn(folder) ?? '');
  const session = await onnx.InferenceSession.create(readFileSync(weights), { logSeverityLevel: 3 });
  const firstOnly = json('1_Pooling/config.json').pooling_mode_cls_token === true;

  // One text at a time: a quantised model's result would otherwise depend on the rest of its batch.
  async function embedOne(text: string): Promise<Float32Array> {
    const all = tokenizer.encode(text.slice(0, 16 * MAX_TOKENS)).ids;
    const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all;
    const inputOf = (name: string, id: number) => BigInt(name === 'input_ids' ? id : name === 'attention_mask' ? 1 : 0);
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
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await embedOne(text));
      return vectors;
    },
  };
}

/** The model, or undefined if it is not installed. */
export async function loadEmbedder(options: ModelOptions = {}): Promise<Embedder | undefined> {
  if (!isInstalled(options)) return undefined;
  return load(options).catch((error) => {
    const message = `The embedding model could not be loaded (${errorMessage(error).split('\n', 1)[0]}).`;
    throw new KeelsonError({ message, remedy: 'Run `keelson embeddings install` to repair it.' });
  });
}
