// Each of the guard's rules carries examples, for its tests and for `guard rules`. A standalone script never lists
// rules, and a hook would parse and build the examples on every call.
import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

const GUARD_MODULE = /[\\/]packages[\\/]guard[\\/](dist|src)[\\/].*\.[jt]s$/;
const EXAMPLES = /(?<=[{,] |^ +)(stops|passes): \[/gm;

/** It makes each list dead code and leaves removing it to the minifier, so that nothing here has to find its end. */
export const withoutExamples = {
  name: 'keelson-without-examples',
  setup: (esbuild) =>
    esbuild.onLoad({ filter: GUARD_MODULE, namespace: 'file' }, async ({ path }) => {
      // This gives one layout to look in, with no types.
      const { code } = await transform(await readFile(path, 'utf8'), { loader: 'ts' });
      return { contents: code.replace(EXAMPLES, '$1: [] || [') };
    }),
};
