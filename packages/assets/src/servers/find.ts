import { type Fields, isRecord, type ServerFile } from '@keelson/core';
import { parseSettings } from '@keelson/rules';
import type { Source } from '../asset.ts';
import { type Host, type Job, textOf, unlessFaulty } from '../job.ts';
import { parseTemplate } from '../template.ts';
import { secretIn } from './secrets.ts';
import { type Definition, mapTexts, spellPlainly, withoutEmpty } from './server.ts';

export interface ServerSource extends Source {
  kind: 'server';
  server: Definition;
  /** The keys that no other host is told. */
  leftOut: string[];
}

const PLAIN_NAME = /^[\w-]+$/;

const isScalar = (value: unknown) => ['string', 'number', 'boolean'].includes(typeof value);
const isList = (value: unknown) => Array.isArray(value) && value.every(isScalar);
const isTable = (value: unknown) => isRecord(value) && Object.values(value).every(isScalar);
const SHAPES = {
  command: isScalar,
  args: isList,
  env: isTable,
  cwd: isScalar,
  url: isScalar,
  headers: isTable,
  onlyTools: isList,
  exceptTools: isList,
};

export function readsServers({ team }: Job, { servers }: Host, file: string): boolean {
  return [
    ...(servers?.files.filter(({ partial }) => !partial).map((each) => each.file) ?? []),
    ...(servers?.borrows ?? []),
  ].some((each) => team.real(each) === team.real(file));
}

function obstacleTo(name: string, server: Definition, { disabled, type }: Fields): string | undefined {
  if (disabled === true) return 'It is switched off.';
  if (!server.command && !server.url) return 'It has neither a command nor an address.';
  if (/^(ws|sdk)/.test(String(type))) return `No other host has the type "${type}".`;
  if (!PLAIN_NAME.test(name) || name === '__proto__')
    return 'Not every host takes its name. Use letters, digits, hyphens and underscores.';
  const secret = secretIn(server);
  return secret && `It has a literal secret in ${secret}, which is never copied. Put a variable there.`;
}

/** An entry in the syntax of `format`. */
export function readServer(
  format: ServerFile,
  name: string,
  entry: Fields,
): Pick<ServerSource, 'server' | 'leftOut' | 'obstacle'> {
  const { type, disabled, ...fields } = withoutEmpty(format.read?.(entry, name) ?? entry, ['onlyTools']);
  const misshapen = Object.entries(SHAPES).find(([key, fits]) => key in fields && !fits(fields[key]))?.[0];
  if (misshapen) return { server: {}, leftOut: [], obstacle: `Its "${misshapen}" is of the wrong kind.` };
  const given: Definition<unknown> = { ...fields, type: type === 'sse' ? type : undefined };
  const { cwd, ...rest } = mapTexts(given, (text) => parseTemplate(String(text), format.syntax));
  const server = cwd && !/^\.\/?$/.test(spellPlainly(cwd)) ? { ...rest, cwd } : rest;
  const leftOut = Object.keys(fields).filter((key) => !Object.hasOwn(SHAPES, key));
  return { server, leftOut, obstacle: obstacleTo(name, server, { disabled, type }) };
}

/** What it runs or calls. A default or a transport that one host cannot write makes no second server. */
function gistOf({ type: _, onlyTools: __, exceptTools: ___, ...server }: Definition): string {
  return JSON.stringify(mapTexts(server, (text) => spellPlainly(text).replace(/:-[^}]*\}/g, '}')));
}

function serversIn(job: Job, format: ServerFile): ServerSource[] {
  const { file, key } = format;
  const entries = parseSettings(textOf(job, file) ?? '', file)[key];
  return Object.entries(isRecord(entries) ? entries : {}).flatMap(([name, entry]): ServerSource[] => {
    if (!isRecord(entry) || job.team.callsKeelson(entry) || job.team.given(file, [key, name]) || name === 'keelson')
      return [];
    const read = readServer(format, name, entry);
    const readers = job.chosen.filter((host) => readsServers(job, host, file));
    return [{ ...read, kind: 'server', name, file, readers, gist: () => gistOf(read.server) }];
  });
}

export function findServers(job: Job): ServerSource[] {
  const formats = [...job.chosen, ...job.hosts].flatMap(({ servers }) => servers?.files ?? []);
  const distinct = formats.filter(
    (format) => formats.find(({ file }) => job.team.real(file) === job.team.real(format.file)) === format,
  );
  return distinct.flatMap((format) => unlessFaulty(job, () => serversIn(job, format)) ?? []);
}
