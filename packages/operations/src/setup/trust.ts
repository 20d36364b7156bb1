import { type SensitiveSetting, schema } from '@keelson/core';
import { define, lines, section } from '../define.ts';
import { projectOf } from './project.ts';

const { text, flag, anything, list, object } = schema;

const describe = (settings: readonly SensitiveSetting[]) =>
  section(
    'Settings that loosen policy or name a command to run',
    settings.map(
      ({ name, value, trusted }) => `${trusted ? 'trusted' : 'new    '}  ${name} = ${JSON.stringify(value)}`,
    ),
  );

function outcomeOf(trusted: boolean, settings: readonly SensitiveSetting[]): string {
  if (settings.length === 0) return 'No setting here needs trust.';
  const hasServers = settings.some(({ name }) => name.startsWith('servers.'));
  if (trusted)
    return `These settings are in effect for you.${hasServers ? ' `keelson sync` gives the servers to every host.' : ''}`;
  return 'The new settings are ignored. Read them, then run `keelson trust --yes`.';
}

export const trust = define({
  name: 'trust',
  description: "Show the project's settings that loosen policy or run commands, and let them take effect for you.",
  examples: ['trust', 'trust --revoke'],
  audience: 'person',
  input: object({}, { revoke: flag('Take all trust back.') }),
  output: object(
    {
      trusted: flag('Whether all of them are in effect.'),
      settings: list(object({ name: text(), value: anything(), trusted: flag() })),
    },
    { revoked: flag() },
  ),
  async run({ revoke }, context) {
    const result = await (await import('@keelson/install')).trust({
      ...projectOf(context),
      revoke,
      confirm: (settings) => context.confirm('Trust these settings?', lines(describe(settings))),
    });
    return { ...result, revoked: revoke };
  },
  failed: ({ trusted, revoked }) => !trusted && !revoked,
  render: ({ trusted, settings, revoked }) =>
    lines(revoked ? 'Nothing is trusted now.' : outcomeOf(trusted, settings), describe(settings)),
});
