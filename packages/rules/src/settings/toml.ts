import { parse, patch, stringify } from '@decimalturn/toml-patch';
import {
  collecting,
  errorMessage,
  isRecord,
  KeelsonError,
  lineAt,
  lineEndingOf,
  mergeConflict,
  plainText,
} from '@keelson/core';
import type { Editor } from './editor.ts';

type Table = Record<string | number, unknown>;

function edit(text: string, path: readonly (string | number)[], change: (container: Table) => void): string {
  const settings: Table = parse(text);
  change(path.reduce((table, key) => table[key] as Table, settings));
  // Without this the library can write trailing commas that TOML 1.0 forbids.
  return patch(text, settings, { trailingComma: false });
}

/**
 * Adds a table at the end, as a person would. The library's own choice can part a comment from its table.
 * Undefined where TOML forbids it, such as under an inline table.
 */
function withTable(text: string, path: readonly string[], value: unknown): string | undefined {
  if (!isRecord(value) || !path.every((key) => /^[\w-]+$/.test(key))) return undefined;
  const [[key, only] = [], ...others] = Object.entries(value);
  if (key && others.length === 0 && isRecord(only)) return withTable(text, [...path, key], only);
  const table = `[${path.join('.')}]\n${stringify(value, { trailingComma: false, bracketSpacing: false }).trim()}`;
  const [, content = '', ending = ''] = /^(.*?)((?:\r?\n)*)$/s.exec(text) ?? [];
  const added = `${plainText(content) === '' ? '' : '\n\n'}${table}`;
  const result = content + added.replaceAll('\n', lineEndingOf(text)) + ending;
  return collecting([], () => toml.parse(result, '')) === undefined ? undefined : result;
}

export const toml: Editor = {
  blank: '\n',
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
  insert: (text, path, key, value) =>
    (key === undefined ? undefined : withTable(text, [...path, key], value)) ??
    edit(text, path, (container) => {
      container[key ?? Number(container.length)] = value;
    }),
  remove: (text, path) =>
    edit(text, path.slice(0, -1), (container) => {
      if (Array.isArray(container)) container.splice(Number(path.at(-1)), 1);
      else Reflect.deleteProperty(container, path.at(-1) ?? '');
    }),
  sourceOf: () => '',
  restore: (text) => text,
  lineOf: (text, path) => lineAt(text, Math.max(0, text.indexOf(path.join('.')))),
};
