import { parse, patch } from '@decimalturn/toml-patch';
import { errorMessage, KeelsonError, lineAt, mergeConflict } from '@keelson/core';
import type { Editor } from './editor.ts';

type Table = Record<string | number, unknown>;

function edit(text: string, path: readonly (string | number)[], change: (container: Table) => void): string {
  const settings: Table = parse(text);
  change(path.reduce((table, key) => table[key] as Table, settings));
  // Without this the library can write trailing commas that TOML 1.0 forbids.
  return patch(text, settings, { trailingComma: false, inlineTableStart: 2 });
}

export const toml: Editor = {
  blank: '',
  parse(text, file) {
    try {
      return parse(text);
    } catch (error) {
      const cause = errorMessage(error).trim().split('\n').at(-1)?.replace(/\.$/, '');
      const noticed = (error as { line?: number }).line ?? 1;
      // An unclosed header is noticed only where the next token starts.
      const header = text
        .split('\n')
        .slice(0, noticed)
        .findLastIndex((source) => /^\s*\[[^\]]*$/.test(source));
      const line = /header/i.test(cause ?? '') && header >= 0 ? header + 1 : noticed;
      const problem = { file, line, message: `This is not valid TOML: ${cause}.`, remedy: 'Correct it there.' };
      throw new KeelsonError(mergeConflict(text, file) ?? problem);
    }
  },
  insert(text, path, key, value) {
    const edited = edit(text, path, (container) => {
      container[key ?? Number(container.length)] = value;
    });
    // The library gives a new parent table an empty header of its own, which would clash with one that a person adds.
    const tidy = edited.replace(new RegExp(String.raw`^\[${key}\]\s+(?=\[${key}\.)`, 'm'), '');
    return text === '' ? `${tidy}\n` : tidy;
  },
  remove: (text, path) =>
    edit(text, path.slice(0, -1), (container) => {
      if (Array.isArray(container)) container.splice(Number(path.at(-1)), 1);
      else Reflect.deleteProperty(container, path.at(-1) ?? '');
    }),
  sourceOf: () => '',
  restore: (text) => text,
  lineOf: (text, path) => lineAt(text, Math.max(0, text.indexOf(path.join('.')))),
};
