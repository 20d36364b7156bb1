// Where the runtime and the models are kept: in the user's cache, shared by all projects.
import { isAbsolute, join, resolve } from 'node:path';
import { type Env, findRoot, homeFolder, KeelsonError, loadConfig, statOf, userFolder } from '@keelson/core';

/** Which model, and for which project. */
export interface ModelOptions {
  /** A name on Hugging Face, or a folder that holds `tokenizer.json` and an ONNX model. The default is the project's. */
  model?: string;
  /** The project, from which a relative folder starts. The default is the current one, or for `model` the working directory. */
  root?: string;
  env?: Env;
}

const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';
// A branch can move, and vectors from other weights would not compare with those in an index.
const DEFAULT_COMMIT = '751bff37182d3f1213fa05d7196b954e230abad9';
export const RUNTIME = { 'onnxruntime-node': '1.31.1', '@huggingface/tokenizers': '0.2.0' };
/** In order of preference. The quantised model is a quarter of the size and ranks as well. */
export const WEIGHTS = ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model_quantized.onnx', 'model.onnx'];
/** Written last, so a folder that has it is whole. */
export const RECEIPT = 'checksums.json';

function chosenModel({ model, root, env = process.env }: ModelOptions): { model: string; root: string } {
  if (model !== undefined) return { model, root: root ?? '.' };
  const project = root === undefined ? findRoot('.') : resolve(root);
  // A model that the project names counts only once it is trusted, which the config has seen to.
  return { model: loadConfig(project, env).config.embeddings.model ?? DEFAULT_MODEL, root: project };
}

export const revisionOf = (model: string): string => (model === DEFAULT_MODEL ? DEFAULT_COMMIT : 'main');

export type Places = ReturnType<typeof placesOf>;

export function placesOf(options: ModelOptions) {
  const { env = process.env } = options;
  const { model, root } = chosenModel(options);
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

export function isInstalled({ folder, isLocal, runtime }: Places): boolean {
  return Boolean(statOf(runtime) && weightsIn(folder) && (isLocal || statOf(join(folder, RECEIPT))));
}
