import { count, KeelsonError, type OperationContext, schema } from '@keelson/core';
import type { Link } from '@keelson/sync-worker';
import { readDevice, requireVault, saveDevice } from '@keelson/vault/locate';
import { define, lines, nothing, problemSection, problems } from '../define.ts';
import { logOf } from './scope.ts';
import { pipedText } from './vault.ts';

const { text, filled, integer, object } = schema;
const libraries = async () => ({ ...(await import('@keelson/vault')), ...(await import('@keelson/sync-worker')) });
const name = filled('A name for the device, such as phone.');

function adminToken({ env }: OperationContext): string {
  if (env.KEELSON_SYNC_ADMIN_TOKEN) return env.KEELSON_SYNC_ADMIN_TOKEN;
  throw new KeelsonError({
    message: 'KEELSON_SYNC_ADMIN_TOKEN is not set.',
    remedy: "Set it to the Worker's ADMIN_TOKEN for this one command.",
  });
}

function linkOf({ env }: OperationContext): Link {
  const link = readDevice(env)?.sync;
  if (link) return link;
  throw new KeelsonError({
    message: 'This device is not set up for sync.',
    remedy: 'Run `keelson vault connect` on the first device, and `keelson vault join` on others.',
  });
}

/** A link is kept only once it has worked. */
async function adopt(context: OperationContext, sync: Link): Promise<{ url: string }> {
  const old = readDevice(context.env);
  await (await libraries()).syncLog(await logOf(context), sync, context);
  saveDevice(context.env, { vault: old?.vault ?? requireVault(context), sync });
  return { url: sync.url };
}

const connected = {
  audience: 'person',
  output: object({ url: text() }),
  render: ({ url }: { url: string }) => `This device now syncs with ${url}.`,
} as const;

const vaultConnect = define({
  ...connected,
  name: 'vault connect',
  description: 'Set the first device up for sync, and make the encryption key.',
  examples: ['vault connect https://keelson-sync.example.com --device laptop'],
  positionals: ['url'],
  input: object({ url: filled(), device: name }),
  async run({ url: given, device }, context) {
    const [{ addDevice, newKey }, url] = [await libraries(), given.replace(/\/+$/, '')];
    const [vault, old] = [requireVault(context), readDevice(context.env)];
    const sync = { url, key: old?.sync?.key ?? newKey(), token: await addDevice(url, adminToken(context), device) };
    // The server holds to the first key that it sees, so a new one is saved before it is used.
    saveDevice(context.env, { vault: old?.vault ?? vault, sync });
    return adopt(context, sync);
  },
});

const vaultInvite = define({
  name: 'vault invite',
  description: 'Print the setup code for another device. Treat it as a password.',
  examples: ['vault invite phone'],
  audience: 'person',
  positionals: ['device'],
  input: object({ device: name }),
  output: object({ code: text() }),
  async run({ device }, context) {
    const [{ addDevice, setupCode }, link] = [await libraries(), linkOf(context)];
    return { code: setupCode({ ...link, token: await addDevice(link.url, adminToken(context), device) }) };
  },
  render: ({ code }) => code,
});

const vaultJoin = define({
  ...connected,
  name: 'vault join',
  description: 'Set this device up for sync, from a setup code on stdin.',
  examples: ['vault join < code.txt'],
  input: nothing,
  async run(_, context) {
    const link = (await libraries()).parseSetupCode(pipedText(context));
    if (!link)
      throw new KeelsonError({
        message: 'There is no whole setup code on stdin.',
        remedy: 'Get one with `keelson vault invite`.',
      });
    return adopt(context, link);
  },
});

const vaultRevoke = define({
  name: 'vault revoke',
  description: "End a device's access to the sync server.",
  examples: ['vault revoke phone'],
  audience: 'person',
  positionals: ['device'],
  input: object({ device: name }),
  output: object({ device: text() }),
  async run({ device }, context) {
    await (await libraries()).revokeDevice(linkOf(context).url, adminToken(context), device);
    return { device };
  },
  render: ({ device }) => `Revoked ${device}.`,
});

const vaultSync = define({
  name: 'vault sync',
  description: 'Exchange captures and drafts with your other devices.',
  examples: ['vault sync'],
  input: nothing,
  output: object({ pushed: integer(), pulled: integer(), unreadable: integer(), problems }),
  async run(_, context) {
    const [{ syncLog, pickUp }, link, log] = [await libraries(), linkOf(context), await logOf(context)];
    const found = pickUp(requireVault(context), log);
    return { ...(await syncLog(log, link, context)), problems: found };
  },
  failed: ({ unreadable }) => unreadable > 0,
  render: (result) =>
    lines(
      `Sent ${count(result.pushed, 'event')}, and received ${result.pulled}.`,
      result.unreadable > 0 && `${result.unreadable} could not be decrypted, and were left out.`,
      problemSection('Not readable', result.problems),
    ),
});

export const deviceOperations = [vaultSync, vaultConnect, vaultInvite, vaultJoin, vaultRevoke];
