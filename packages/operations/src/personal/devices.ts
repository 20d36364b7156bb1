import { count, schema } from '@keelson/core';
import { define, lines, nothing, problemSection, problems } from '../define.ts';
import { pipedText } from '../given-file.ts';

const { text, filled, integer, object } = schema;
const library = () => import('@keelson/vault');
const name = filled('A name for the device, such as phone.');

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
  run: async ({ url, device }, context) => (await library()).connectDevice(url, device, context),
});

const vaultInvite = define({
  name: 'vault invite',
  description: 'Print the setup code for another device. Treat it as a password.',
  examples: ['vault invite phone'],
  audience: 'person',
  positionals: ['device'],
  input: object({ device: name }),
  output: object({ code: text() }),
  run: async ({ device }, context) => ({ code: await (await library()).inviteDevice(device, context) }),
  render: ({ code }) => code,
});

const vaultJoin = define({
  ...connected,
  name: 'vault join',
  description: 'Set this device up for sync, from a setup code on stdin.',
  examples: ['vault join < code.txt'],
  input: nothing,
  run: async (_, context) => (await library()).joinDevice(await pipedText(context), context),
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
    await (await library()).removeDevice(device, context);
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
  run: async (_, context) => (await library()).syncVault(context),
  failed: ({ unreadable }) => unreadable > 0,
  render: (result) =>
    lines(
      `Sent ${count(result.pushed, 'event')}, and received ${result.pulled}.`,
      result.unreadable > 0 && `${result.unreadable} could not be decrypted, and were left out.`,
      problemSection('Not readable', result.problems),
    ),
});

export const deviceOperations = [vaultSync, vaultConnect, vaultInvite, vaultJoin, vaultRevoke];
