// Short names for commands, from the config and from `.keelson/aliases.json`, which proposals may change.
import { join } from 'node:path';
import { findRoot, isRecord, KeelsonError, layout, loadConfig, newerFormat, parseJson, readText } from '@keelson/core';
import type { Where } from '@keelson/loop';

export interface Alias {
  command: string;
  /** Where it is defined. */
  file: string;
  line?: number;
}

/** A project's aliases, by their names in lower case. Those of the config win. */
export function readAliases({ root = findRoot('.'), env = process.env }: Where = {}): Map<string, Alias> {
  const file = layout.aliases;
  const { value = {}, syntaxError, lineOf } = parseJson(readText(join(root, file), file) ?? '', file);
  const { version, aliases = {} } = isRecord(value) ? value : { version: 1, aliases: value };
  const unreadable = syntaxError ?? newerFormat(file, version, 1);
  if (unreadable) throw new KeelsonError(unreadable);
  if (!isRecord(aliases) || Object.values(aliases).some((command) => typeof command !== 'string')) {
    throw new KeelsonError({
      file,
      line: lineOf(['aliases']),
      message: 'Each alias has to be a name with a command.',
      remedy: 'Write {"aliases": {"r": "memory recall"}}.',
    });
  }
  const found = new Map<string, Alias>();
  for (const [name, command] of Object.entries(aliases))
    found.set(name.toLowerCase(), { command: `${command}`, file, line: lineOf(['aliases', name]) });
  for (const [name, command] of Object.entries(loadConfig(root, env).config.aliases))
    found.set(name.toLowerCase(), { command, file: layout.config });
  return found;
}
