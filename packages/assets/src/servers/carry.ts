// A server is a command to run, or an address that gets the user's variables, so giving one to a host needs trust.
// What the project has recorded as given stays given, so that a teammate's `sync` undoes nothing.
import { isDeepStrictEqual } from 'node:util';
import type { Fields, SensitiveSetting } from '@keelson/core';
import { type Asset, assetsOf, caution, deliver, note, withhold } from '../asset.ts';
import type { Host, Job } from '../job.ts';
import { findServers, readsServers, type ServerSource } from './find.ts';
import { type Definition, mapTexts, spellPlainly } from './server.ts';
import { translate } from './translate.ts';

const NEEDS_TRUST = 'Giving it needs trust. Run `keelson trust`, then `keelson sync`.';
const CHANGE_NEEDS_TRUST =
  'The server has changed, and the host keeps the old one until `keelson trust` and `keelson sync`.';

/** The value to write, if any. */
function valueFor(
  job: Job,
  asset: Asset,
  host: Host,
  place: { file: string; path: string[] },
  entry: Fields,
  setting: SensitiveSetting,
): unknown {
  const given = job.team.given(place.file, place.path);
  if (given?.isThere && isDeepStrictEqual(given.value, entry)) return entry;
  const mayWrite = job.options.isTrusted ? setting.trusted : given !== undefined;
  if (mayWrite !== (given !== undefined)) job.plan.isPersonal = true;
  if (mayWrite) return entry;
  if (!given?.isThere) return void withhold(asset, host, NEEDS_TRUST);
  caution(job, asset, host, CHANGE_NEEDS_TRUST);
  return given.value;
}

/** Returns the file that the host gets it in. */
function give(
  job: Job,
  asset: Asset<ServerSource>,
  host: Host,
  server: Definition,
  setting: SensitiveSetting,
): string | undefined {
  const [{ name, leftOut }] = asset.sources;
  const [format] = host.servers?.files ?? [];
  if (!host.servers || !format) return void withhold(asset, host, 'It has no MCP servers for a project.');
  const translated = translate(name, server, host.servers);
  if (typeof translated === 'string') return void withhold(asset, host, translated);
  if (!job.plan.servers.includes(setting)) job.plan.servers.push(setting);

  const place = { file: format.file, path: [format.key, name] };
  const value = valueFor(job, asset, host, place, translated.entry, setting);
  if (value === undefined) return undefined;
  job.plan.settings.push({ ...place, value, as: 'key', host: host.id });
  deliver(asset, host, 'copy');
  const dropped = [...leftOut, ...translated.lostDefaults.map((variable) => `the default for ${variable}`)];
  const message = `It goes without ${dropped.join(', ')}.`;
  // Such a key may have kept some of its tools from the model.
  if (leftOut.some((key) => /tool/i.test(key))) caution(job, asset, host, message);
  else if (dropped.length > 0) note(asset, host, message);
  return format.file;
}

function carry(job: Job, asset: Asset<ServerSource>): void {
  const { sources, wanted, barred } = asset;
  // Twins agree on what runs. One of them may say more, such as which tools to leave out.
  const server: Definition = Object.assign({}, ...sources.toReversed().map((source) => source.server));
  const [name, value] = [`servers.${sources[0].name}`, mapTexts(server, spellPlainly)];
  const setting = { name, value, trusted: wanted.length > 0 && (job.options.isTrusted?.(name, value) ?? false) };

  const written: string[] = [];
  const borrows = ({ servers }: Host) => servers?.borrows ?? [];
  for (const host of wanted.toSorted((a, b) => borrows(a).length - borrows(b).length)) {
    // Two hosts with one file of their own both own the entry. One that only reads it, or has a link to it, does not.
    const isOwnFile = (file: string) => file === host.servers?.files[0]?.file;
    if (written.some((file) => !isOwnFile(file) && readsServers(job, host, file))) {
      deliver(asset, host, 'copy');
      continue;
    }
    const file = give(job, asset, host, server, setting);
    if (file) written.push(file);
  }
  for (const host of barred.filter((each) =>
    [...written, ...sources.map(({ file }) => file)].some((file) => readsServers(job, each, file)),
  ))
    caution(job, asset, host, 'It is not meant for this host, which reads its file all the same.');
}

export function carryServers(job: Job): void {
  for (const asset of assetsOf(job, findServers(job))) carry(job, asset);
}
