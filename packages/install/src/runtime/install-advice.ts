import { join } from 'node:path';
import { attempt, layout, plainText, readText } from '@keelson/core';

/** The packages are on no registry, where a package of the same name would be a stranger's. */
export function installAdvice(root: string): string {
  const written: unknown = attempt(() => JSON.parse(plainText(readText(join(root, layout.manifest)) ?? '')).keelson);
  // It ends up in a command that the user copies.
  const version = typeof written === 'string' && /^[\w.+-]+$/.test(written) ? written : undefined;
  const wanted = version ? `This project was written by Keelson ${version}. ` : '';
  return `${wanted}To install it, run \`npm run pack\` in a clone of Keelson, then \`npm install --global ./release/keelson-${version ?? '<version>'}.tgz\`.`;
}
