// When a file's text is in force, in the terms of a rule.
import type { Activation } from '@keelson/core';

export const ALWAYS: Activation = { when: 'always', paths: [] };

/** An activation that was written for `folder`, as the project's root sees it. */
export function within(folder: string, activation: Activation): Activation {
  if (folder === '') return activation;
  const base = folder.replace(/[*?[\]{}()!,]/g, (special) => (special === ',' ? '?' : `\\${special}`));
  if (activation.when === 'always') return { ...activation, when: 'paths', paths: [`${base}/**`] };
  const paths = activation.paths.map((glob) => {
    const [, not = '', pattern = ''] = /^(!?)(?:\.?\/)?(.*)$/.exec(glob) ?? [];
    return `${not}${base}/${glob.includes('/') ? '' : '**/'}${pattern}`;
  });
  return { ...activation, paths };
}

export function coversAll({ when, paths }: Activation): boolean {
  if (when !== 'paths') return when === 'always';
  return paths.some((glob) => /^(\*\*\/)?\*{1,2}$/.test(glob)) && !paths.some((glob) => glob.startsWith('!'));
}

/** The same for two activations that hosts spell differently. */
export function scopeKey(activation: Activation): string {
  if (coversAll(activation)) return 'always';
  if (activation.when !== 'paths') return activation.when;
  return activation.paths
    .map((glob) => glob.replace(/^(\*\*\/|\.?\/)/, ''))
    .sort()
    .join();
}
