// A server as one host's entry.
import { isDeepStrictEqual } from 'node:util';
import type { Fields, HostServers, ServerPlaceholder } from '@keelson/core';
import { readServer } from './find.ts';
import { type Definition, mapTexts, spellPlainly, type Text, withoutEmpty } from './server.ts';

const LACKS = {
  cwd: 'It cannot start a server in another folder.',
  sse: 'It has no SSE transport.',
  onlyTools: 'It cannot be told which of the tools to leave out.',
  exceptTools: 'It cannot be told which of the tools to leave out.',
};

function placeholdersIn(server: Definition): ServerPlaceholder[] {
  const parts: Text = [];
  mapTexts(server, (text) => parts.push(...text));
  return parts.filter((part) => typeof part === 'object');
}

const variablesIn = (server: Definition) => placeholdersIn(server).filter((part) => part.kind === 'variable');
const namesIn = (server: Definition) =>
  variablesIn(server)
    .map(({ name }) => name)
    .sort();
const defaultsIn = (server: Definition) => variablesIn(server).flatMap(({ name, fallback }) => (fallback ? name : []));
const hasPrivate = (server: Definition) => placeholdersIn(server).some(({ kind }) => kind === 'private');

/** The entry, with the variables whose defaults it lacks. Or, as text, why there can be none. */
export function translate(
  name: string,
  server: Definition,
  host: HostServers,
): { entry: Fields; lostDefaults: string[] } | string {
  const lack = host.lacks?.find((key) => (key === 'sse' ? server.type === key : server[key] !== undefined));
  if (lack) return LACKS[lack];
  if (server.onlyTools?.length === 0) return 'It has none of its tools switched on.';

  const unspelled: ServerPlaceholder[] = [];
  function spell(part: ServerPlaceholder): string {
    const spelled = host.spell(part) ?? (part.kind === 'project' ? '.' : undefined);
    if (spelled === undefined) unspelled.push(part);
    return spelled ?? '';
  }
  const written = host.write(
    mapTexts(server, (text) => text.map((part) => (typeof part === 'string' ? part : spell(part))).join('')),
  );
  if (unspelled.length > 0) return `It has nothing like ${spellPlainly(unspelled.slice(0, 1))}.`;
  if (typeof written === 'string') return written;

  // Read back as the host would, plain text must not have become a variable, or a file's content.
  const entry = withoutEmpty(written);
  const [format] = host.files;
  const read = format ? readServer(format, name, entry).server : server;
  if (hasPrivate(read) || !isDeepStrictEqual(namesIn(read), namesIn(server)))
    return 'It would take plain text in it for a variable.';
  return { entry, lostDefaults: defaultsIn(server).filter((variable) => !defaultsIn(read).includes(variable)) };
}
