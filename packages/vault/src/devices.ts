// Setting devices up for sync, and syncing this one.
import { KeelsonError, type Problem } from '@keelson/core';
import { type Link, newKey, parseSetupCode, setupCode } from '@keelson/sync-worker';
import { pickUp } from './capture.ts';
import { readDevice, requireVault, saveDevice, type VaultOptions } from './locate.ts';
import { withLog } from './log.ts';
import { addDevice, revokeDevice, type Synced, type SyncOptions, syncLog } from './sync.ts';

/** For the functions that reach the sync server. */
export interface DeviceOptions extends VaultOptions, SyncOptions {
  /** The Worker's ADMIN_TOKEN, to add or remove a device. The default is `KEELSON_SYNC_ADMIN_TOKEN`. */
  adminToken?: string;
}

function adminTokenOf({ env = process.env, adminToken = env.KEELSON_SYNC_ADMIN_TOKEN }: DeviceOptions): string {
  if (adminToken) return adminToken;
  throw new KeelsonError({
    message: 'KEELSON_SYNC_ADMIN_TOKEN is not set.',
    remedy: "Set it to the Worker's ADMIN_TOKEN for this one command.",
  });
}

function requireLink({ env }: DeviceOptions): Link {
  const link = readDevice(env)?.sync;
  if (link) return link;
  throw new KeelsonError({
    message: 'This device is not set up for sync.',
    remedy: 'Run `keelson vault connect` on the first device, and `keelson vault join` on others.',
  });
}

/** A vault that is named only in the environment does not take the place of the device's own. */
function saveLink({ env = process.env }: DeviceOptions, vault: string, sync: Link): void {
  saveDevice(env, { vault: readDevice(env)?.vault ?? vault, sync });
}

/** Sets the first device up for sync under a name, makes the encryption key, and syncs. */
export async function connectDevice(
  address: string,
  name: string,
  options: DeviceOptions = {},
): Promise<{ url: string }> {
  const vault = requireVault(options);
  const url = address.replace(/\/+$/, '');
  const key = readDevice(options.env)?.sync?.key ?? newKey();
  const link = { url, key, token: await addDevice(url, adminTokenOf(options), name) };
  // The server holds to the first key that it sees, so a new one is saved before it is used.
  saveLink(options, vault, link);
  await withLog(vault, (log) => syncLog(log, link, options));
  return { url };
}

/** The setup code for another device. It holds the key, so treat it as a password. */
export async function inviteDevice(name: string, options: DeviceOptions = {}): Promise<string> {
  const link = requireLink(options);
  return setupCode({ ...link, token: await addDevice(link.url, adminTokenOf(options), name) });
}

/** Sets this device up from a setup code, and syncs. The link is kept only once it has worked. */
export async function joinDevice(code: string, options: DeviceOptions = {}): Promise<{ url: string }> {
  const link = parseSetupCode(code);
  if (!link)
    throw new KeelsonError({
      message: 'There is no whole setup code on stdin.',
      remedy: 'Get one with `keelson vault invite`.',
    });
  const vault = requireVault(options);
  await withLog(vault, (log) => syncLog(log, link, options));
  saveLink(options, vault, link);
  return { url: link.url };
}

/** Ends a device's access to the server that this one syncs with. */
export async function removeDevice(name: string, options: DeviceOptions = {}): Promise<void> {
  await revokeDevice(requireLink(options).url, adminTokenOf(options), name);
}

/** Picks up the mobile inbox, and exchanges events with the other devices. `problems` are its unreadable files. */
export async function syncVault(options: DeviceOptions = {}): Promise<Synced & { problems: Problem[] }> {
  const link = requireLink(options);
  const vault = requireVault(options);
  return withLog(vault, async (log) => {
    const problems = pickUp(vault, log);
    return { ...(await syncLog(log, link, options)), problems };
  });
}
