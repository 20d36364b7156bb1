// Builds an adapter outside Keelson's own workspace.
import { dirname, resolve } from 'node:path';
import { errorMessage, KeelsonError } from '@keelson/core';
import { type BuildOptions, build, type Plugin } from 'esbuild';

const STANDALONE = /\?standalone$/;

async function bundle(entry: string, options: BuildOptions): Promise<string> {
  try {
    const { outputFiles } = await build({
      entryPoints: [resolve(entry)],
      // The output's comments name each source from here.
      absWorkingDir: dirname(resolve(entry)),
      bundle: true,
      platform: 'node',
      target: 'node20',
      // Some packages' `main` is a UMD script, whose requires a bundler cannot follow.
      mainFields: ['module', 'main'],
      logLevel: 'silent',
      ...options,
    });
    return outputFiles?.[0]?.text ?? '';
  } catch (error) {
    throw new KeelsonError({ file: entry, message: errorMessage(error) });
  }
}

/** A module that exports `codec`, with all that it imports, as the text for an adapter's `codecScript`. */
export function bundleCodec(file: string): Promise<string> {
  return bundle(file, { format: 'cjs', minify: true, write: false });
}

const standaloneImports: Plugin = {
  name: 'keelson-standalone',
  setup(esbuild) {
    // The short `path` ends up in the output's comments, so the machine's own path travels beside it.
    esbuild.onResolve({ filter: STANDALONE }, ({ path, resolveDir }) => ({
      path,
      namespace: 'standalone',
      pluginData: resolve(resolveDir, path.replace(STANDALONE, '')),
    }));
    esbuild.onLoad({ filter: /./, namespace: 'standalone' }, async ({ pluginData }) => ({
      contents: await bundleCodec(pluginData),
      loader: 'text',
    }));
  },
};

// CommonJS dependencies call `require`, which an ES module lacks.
const REQUIRE = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

/** Bundles an adapter into one ES module, so that trust covers all of it. `./codec.js?standalone` imports a `codecScript`. */
export async function buildAdapter({ entry, outfile }: { entry: string; outfile: string }): Promise<void> {
  await bundle(entry, {
    format: 'esm',
    outfile: resolve(outfile),
    banner: { js: REQUIRE },
    plugins: [standaloneImports],
  });
}
