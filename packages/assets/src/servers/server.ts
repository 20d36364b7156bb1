// A server in no host's syntax.
import { type Fields, isRecord, type Server, type ServerPlaceholder } from '@keelson/core';
import { spellBraced } from '@keelson/core/assets';
import type { Template } from '../template.ts';

export type Text = Template<ServerPlaceholder>;

export interface Definition<Value = Text> extends Pick<Server, 'type' | 'onlyTools' | 'exceptTools'> {
  command?: Value;
  args?: Value[];
  env?: Record<string, Value>;
  cwd?: Value;
  url?: Value;
  headers?: Record<string, Value>;
}

/** The same server with each of its texts changed. Variables and headers are put in the order of their names. */
export function mapTexts<From, To>(server: Definition<From>, change: (text: From) => To): Definition<To> {
  const one = (text: From | undefined) => (text === undefined ? undefined : change(text));
  const named = (texts: Record<string, From> = {}) =>
    Object.fromEntries(
      Object.entries(texts)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, text]) => [name, change(text)]),
    );
  const { type, command, args, env, cwd, url, headers, onlyTools, exceptTools } = server;
  return withoutEmpty(
    {
      type,
      command: one(command),
      args: args?.map(change),
      env: named(env),
      cwd: one(cwd),
      url: one(url),
      headers: named(headers),
      onlyTools,
      exceptTools,
    },
    ['onlyTools'],
  );
}

/** `kept` are the keys for which an empty list means something. */
export function withoutEmpty(fields: Fields, kept: readonly string[] = []): Fields {
  const isEmpty = (value: unknown) => (Array.isArray(value) || isRecord(value)) && Object.keys(value).length === 0;
  return Object.fromEntries(
    Object.entries(fields).filter(([key, value]) => value !== undefined && (kept.includes(key) || !isEmpty(value))),
  );
}

/** As a person is shown it. Hosts start a project's servers in the project. */
export function spellPlainly(text: Text): string {
  const spell = (part: ServerPlaceholder) => (part.kind === 'private' ? part.text : (spellBraced(part) ?? '.'));
  return text.map((part) => (typeof part === 'string' ? part : spell(part))).join('');
}
