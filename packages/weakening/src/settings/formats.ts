// Settings files of every format, read into one flat shape.

import { parse as parseToml } from '@decimalturn/toml-patch';
import { isRecord, lineAt, parseJson } from '@keelson/core';
import { parseXml, type XmlElement } from '@rgrove/parse-xml';
import { Lexer, Parser, parse as parseYaml } from 'yaml';
import { gradleEntries, scriptEntries } from './code-formats.ts';
import type { Entry } from './entry.ts';

export type Format = 'json' | 'toml' | 'yaml' | 'ini' | 'xml' | 'script' | 'gradle' | 'lines';

const MAX_YAML_DEPTH = 100;

const READERS: Record<Format, (text: string) => Entry[]> = {
  json: (text) => flatten(jsonValue(text)),
  toml: (text) => flatten(parseToml(text)),
  yaml: (text) => flatten(yamlValue(text)),
  ini: (text) => iniSections(text).flatMap(iniEntries),
  xml: (text) => xmlEntries(xmlRoot(text), []),
  script: scriptEntries,
  gradle: gradleEntries,
  lines: (text) => meaningfulLines(text).map((line) => ({ path: ['ignore'], value: line.trim() })),
};

/** Undefined if the text does not parse. The tool that owns such a file fails by itself. */
export const entriesOf = (format: Format, text: string): Entry[] | undefined => ifItParses(() => READERS[format](text));

export function ifItParses<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export function jsonValue(text: string): unknown {
  const { value, syntaxError } = parseJson(text, '');
  if (syntaxError) throw new Error(syntaxError.message);
  return value;
}

/** The library can abort the process when it runs out of stack, and looks for repeated keys in quadratic time. */
export function yamlValue(text: string): unknown {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    if (parser.stack.length > MAX_YAML_DEPTH) throw new Error('The document is nested too deep.');
  }
  return parseYaml(text, { logLevel: 'error', merge: true, uniqueKeys: false });
}

function flatten(value: unknown, path: string[] = []): Entry[] {
  if (Array.isArray(value)) return value.flatMap((item) => flatten(item, path));
  if (!isRecord(value)) return value === undefined || value === null ? [] : [{ path, value: String(value) }];
  // An override of mypy's holds once for each module that it lists.
  const { module: modules, ...settings } = value;
  if (path.at(-1) === 'overrides' && modules)
    return [modules].flat().flatMap((name) => flatten(settings, [...path, String(name)]));
  return Object.entries(value).flatMap(([key, child]) => flatten(child, [...path, key]));
}

const meaningfulLines = (text: string): string[] => text.split('\n').filter((line) => /^\s*[^\s#;]/.test(line));

/** Each with its header. What comes before the first header has an empty name. */
export function iniSections(text: string): { name: string; text: string }[] {
  return text.split(/^(?=\[)/m).map((section) => ({ name: /^\[(.*)\]/.exec(section)?.[1] ?? '', text: section }));
}

function iniEntries({ name, text }: { name: string; text: string }): Entry[] {
  const entries: Entry[] = [];
  let depth = 0;
  for (const line of meaningfulLines(text).slice(name ? 1 : 0)) {
    const [indent, last] = [line.search(/\S/), entries.at(-1)];
    if (last && indent > depth) last.value += `\n${line.trim()}`;
    else {
      const [key = ''] = line.split(/[=:]/, 1);
      entries.push({
        path: [...name.split(':'), key.trim()].filter(Boolean),
        value: line.slice(key.length + 1).trim(),
      });
      depth = indent;
    }
  }
  return entries;
}

export function xmlRoot(text: string): XmlElement {
  const { root } = parseXml(text, { includeOffsets: true, ignoreUndefinedEntities: true });
  if (!root) throw new Error('The document has no element.');
  return root;
}

export const elementsIn = (parent: XmlElement): XmlElement[] =>
  parent.children.filter((child): child is XmlElement => child.type === 'element');

/** A plugin of Maven's, or a module or property of Checkstyle's, goes by its own name and not by its tag. */
export function nameOf(element: XmlElement): string {
  const artifact = element.name === 'plugin' && elementsIn(element).find(({ name }) => name === 'artifactId');
  if (artifact) return artifact.text.trim();
  return (['module', 'property'].includes(element.name) && element.attributes.name) || element.name;
}

function xmlEntries(element: XmlElement, parent: string[]): Entry[] {
  const [path, children, { attributes }] = [[...parent, nameOf(element)], elementsIn(element), element];
  const inner = children.flatMap((child) => xmlEntries(child, path));
  if (element.name === 'module' && attributes.name) return [{ path: ['module'], value: attributes.name }, ...inner];
  if (children.length > 0) return inner;
  return [{ path, value: attributes.value ?? (element.text.trim() || Object.values(attributes).join(' ')) }];
}

/** The line that is reached by finding each of the words after the one before. One that is missing is passed over. */
export function lineOfWords(text: string, words: readonly string[]): number {
  return lineAt(
    text,
    words.reduce((offset, word) => Math.max(offset, text.indexOf(word, offset)), 0),
  );
}
