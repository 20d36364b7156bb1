import type { installEmbeddings as install } from './install.ts';

export { loadEmbedder } from './embedder.ts';
export type { ModelOptions } from './places.ts';

/** Fetches the runtime and the model, or whatever of them is missing or damaged. Its code loads only when it is called. */
export const installEmbeddings: typeof install = async (options) =>
  (await import('./install.ts')).installEmbeddings(options);
