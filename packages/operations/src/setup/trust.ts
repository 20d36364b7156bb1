import { KeelsonError, loadConfig, pinSettings, type SensitiveSetting, schema } from '@keelson/core';
import { formatterSettings } from '@keelson/loop';
import { define, lines, section } from '../define.ts';

const { text, flag, anything, list, object } = schema;

const describe = (settings: readonly SensitiveSetting[]) =>
  section(
    'Settings that loosen policy or name a command to run',
    settings.map(
      ({ name, value, trusted }) => `${trusted ? 'trusted' : 'new    '}  ${name} = ${JSON.stringify(value)}`,
    ),
  );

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
  async run({ revoke }, { root, env, confirm }) {
    if (revoke) pinSettings(root, env, []);
    const { config, problems, sensitive: configured } = loadConfig(root, env);
    const sensitive = [...configured, ...(config.formatters ? formatterSettings({ root, env }) : [])];
    if (problems.length > 0 && !revoke) throw new KeelsonError(problems);
    const isSettled = sensitive.every(({ trusted }) => trusted);
    if (revoke || isSettled || !(await confirm('Trust these settings?', lines(describe(sensitive)))))
      return { trusted: isSettled, settings: sensitive, revoked: revoke };
    pinSettings(root, env, sensitive);
    return { trusted: true, settings: sensitive.map((setting) => ({ ...setting, trusted: true })) };
  },
  failed: ({ trusted, revoked }) => !trusted && !revoked,
  render: ({ trusted, settings, revoked }) =>
    lines(
      revoked
        ? 'Nothing is trusted now.'
        : settings.length === 0
          ? 'No setting here needs trust.'
          : trusted
            ? 'These settings are in effect for you.'
            : 'The new settings are ignored. Read them, then run `keelson trust --yes`.',
      describe(settings),
    ),
});
