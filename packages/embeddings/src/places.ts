// Where the runtime and the models are kept: in the user's cache, shared by all projects.
import { isAbsolute, join, resolve } from 'node:path';
import { type Env, homeFolder, KeelsonError, statOf, userFolder } from '@keelson/core';

export interface ModelOptions {
  /** A name on Hugging Face, or a folder that holds `tokenizer.json` and an ONNX model. */
  model?: string;
  /** What a relative folder is relative to. */
  root?: string;
  env?: Env;
}

const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';
export const RUNTIME = { 'onnxruntime-node': '1.31.1', '@huggingface/tokenizers': '0.2.0' };
/** In order of preference. The quantised model is a quarter of the size and ranks as well. */
export const WEIGHTS = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'];
/** Written last, so a folder that has it is whole. */
export const RECEIPT = 'checksums.json';

export function placesOf({ model = DEFAULT_MODEL, root = '.', env = process.env }: ModelOptions) {
  const home = env.KEELSON_MODELS || join(userFolder('cache', env), 'embeddings');
  const isLocal = isAbsolute(model) || /^[.~]/.test(model);
  if (!isLocal && !/^\w[\w.-]*\/\w[\w.-]*$/.test(model)) {
    throw new KeelsonError({
      message: `"${model}" is not a model's name.`,
      remedy: 'Write owner/name, or start a folder with ./',
    });
  }
  const folder = isLocal ? resolve(root, model.replace(/^~/, homeFolder(env))) : join(home, 'models', model);
  return { home, model, isLocal, folder, runtime: join(home, `runtime-${Object.values(RUNTIME).join('-')}`) };
}

export const weightsIn = (folder: string): string | undefined => WEIGHTS.find((file) => statOf(join(folder, file)));

export function isInstalled(options: ModelOptions = {}): boolean {
  const { folder, isLocal, runtime } = placesOf(options);
  return Boolean(statOf(runtime) && weightsIn(folder) && (isLocal || statOf(join(folder, RECEIPT))));
}
