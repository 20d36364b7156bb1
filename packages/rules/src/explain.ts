// What a host will load, worked out from the files as the host would find them.
import { posix } from 'node:path';
import { type Activation, clip, count, KeelsonError, type LoadedFiles, type Problem, plainText } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import type { Draft } from './draft.ts';
import { splitRule } from './frontmatter.ts';
import type { Host } from './hosts.ts';
import { importedFiles } from './imports.ts';

export interface LoadedFile {
  file: string;
  when: Activation['when'];
  bytes: number;
}

export interface HostLoad {
  files: LoadedFile[];
  /** Bytes of always-on text. */
  bytes: number;
  limit?: number;
  /** Text that arrives more than once. */
  duplicates: { files: string[]; lines: number; example: string }[];
  warnings: Problem[];
}

/** `nestedCandidates` are the project's files. Without them only the root's always-on Markdown is looked at. */
export function loadOf(draft: Draft, host: Host, nestedCandidates?: readonly string[]): HostLoad {
  const { loads, mergesIdentical, limit } = host.instructions;
  const active = loads.filter((load) => !load.unless?.some((file) => draft.read(file) !== undefined));
  const seen = new Set<string | undefined>();
  const isNew = (file: string) =>
    !(mergesIdentical && seen.has(draft.read(file))) && Boolean(seen.add(draft.read(file)));
  const describe = (file: string, when: LoadedFile['when']) => ({
    file,
    when,
    bytes: Buffer.byteLength(draft.read(file) ?? ''),
  });

  const files: LoadedFile[] = [];
  for (const load of active.filter(({ when }) => nestedCandidates || !when)) {
    for (const file of draft.glob(load.glob)) {
      const when = activationOf(draft, load, file);
      if (!when || !isNew(file)) continue;
      files.push(...[file, ...(load.imports ? importedFiles(draft, file) : [])].map((path) => describe(path, when)));
    }
  }
  const always = files.filter(({ when }) => when === 'always');

  const nestedOf = (load: LoadedFiles) => {
    const matches = picomatch(`*/**/${load.glob}`);
    return (nestedCandidates ?? [])
      .filter((file) => matches(file) && draft.read(file) !== undefined)
      .map((file) => describe(file, 'paths'));
  };
  const atLaunch = active.filter((load) => load.nested === 'launch').flatMap(nestedOf);
  const chainTo = ({ file }: LoadedFile) =>
    atLaunch
      .filter((other) => file.startsWith(`${posix.dirname(other.file)}/`))
      .sort((a, b) => a.file.length - b.file.length);
  const chains =
    limit?.per === 'file'
      ? always.map((file) => [file])
      : [always, ...atLaunch.map((file) => [...always, ...chainTo(file)])];

  return {
    files: [...files, ...active.filter((load) => load.nested).flatMap(nestedOf)],
    bytes: totalBytes(always),
    limit: limit?.bytes,
    duplicates: duplicatesIn(draft, always),
    warnings: chains.flatMap((chain) => overLimit(draft, host, chain)),
  };
}

function activationOf(draft: Draft, load: LoadedFiles, file: string): LoadedFile['when'] | undefined {
  try {
    return load.when ? load.when(splitRule(draft.read(file) ?? '', file).header) : 'always';
  } catch (error) {
    // What a host makes of a broken rule file is not known, and adoption reports it.
    if (error instanceof KeelsonError) return undefined;
    throw error;
  }
}

const totalBytes = (files: LoadedFile[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);
const proseLines = (text: string | undefined) =>
  plainText(text ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^(<!--|```|#|---)/.test(line));

function overLimit(draft: Draft, { adapter, instructions: { limit } }: Host, chain: LoadedFile[]): Problem[] {
  const last = chain.at(-1);
  const over = totalBytes(chain) - (limit?.bytes ?? Number.POSITIVE_INFINITY);
  if (!limit || !last || over <= 0) return [];
  const company =
    chain.length > 1
      ? `With ${chain
          .slice(0, -1)
          .map(({ file }) => file)
          .join(' and ')}, this`
      : 'This';
  const closing = clip(proseLines(draft.read(last.file)).at(-1) ?? '', 160);
  const message =
    `${company} file is ${count(over, 'byte')} over the ${count(limit.bytes, 'byte')} that ${adapter.name} reads. ` +
    `It would not receive the end, which closes with "${closing}"`;
  return [
    {
      file: last.file,
      message,
      remedy: limit.remedy ?? 'Give some rules "paths", so that they load only when needed.',
    },
  ];
}

function duplicatesIn(draft: Draft, always: LoadedFile[]): HostLoad['duplicates'] {
  const sources = new Map<string, string[]>();
  for (const { file } of always) {
    for (const line of new Set(proseLines(draft.read(file)))) {
      if (line.length >= 12 && !/^\w+:/.test(line)) sources.set(line, [...(sources.get(line) ?? []), file]);
    }
  }
  const duplicates = new Map<string, HostLoad['duplicates'][number]>();
  for (const [line, files] of sources) {
    if (files.length < 2) continue;
    const lines = (duplicates.get(files.join())?.lines ?? 0) + 1;
    duplicates.set(files.join(), { files, lines, example: clip(line, 100) });
  }
  return [...duplicates.values()];
}
