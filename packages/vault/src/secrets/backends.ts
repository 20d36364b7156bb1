// The password managers' command lines, as their documentation gives them.
import { type Env, KeelsonError } from '@keelson/core';

export interface Backend {
  program: string;
  /** Asks whether the item exists. The output is never read. */
  check: string[];
  read: string[];
  valueIn(output: string): string;
  /** Why this environment may not be used, if it may not. */
  objection(env: Env): string | undefined;
}

// No part may start with a hyphen, or it would be taken for an option.
const PART = '([^/\\p{Cc}-][^/\\p{Cc}]*)';
const ONE_PASSWORD = new RegExp(`^op://${PART}/${PART}(?:/${PART}){1,2}$`, 'u');
const BITWARDEN = new RegExp(`^bw://${PART}(?:/(password|username|notes|totp))?$`, 'u');
const SECRETS_MANAGER = /^bws:\/\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;

export function backendOf(reference: string): Backend {
  const [, vault, item] = ONE_PASSWORD.exec(reference) ?? [];
  if (vault && item) {
    return {
      program: 'op',
      check: ['item', 'get', item, '--vault', vault],
      read: ['read', '--no-newline', reference],
      valueIn: (output) => output,
      objection: (env) =>
        env.OP_SERVICE_ACCOUNT_TOKEN || env.OP_CONNECT_TOKEN
          ? '1Password service accounts and Connect tokens are refused, since no person unlocks them.'
          : undefined,
    };
  }
  const [, name, field = 'password'] = BITWARDEN.exec(reference) ?? [];
  if (name) {
    return {
      program: 'bw',
      check: ['get', 'item', name, '--nointeraction'],
      read: ['get', field, name, '--nointeraction'],
      valueIn: (output) => output,
      objection: (env) =>
        env.BW_SESSION ? undefined : 'Bitwarden is locked. A person has to run `bw unlock`, and set BW_SESSION.',
    };
  }
  const [, id] = SECRETS_MANAGER.exec(reference) ?? [];
  if (id) {
    const get = ['secret', 'get', id, '--output', 'json', '--color', 'no'];
    return {
      program: 'bws',
      check: get,
      read: get,
      valueIn: (output) => JSON.parse(output).value,
      objection: (env) => (env.BWS_ACCESS_TOKEN ? undefined : 'BWS_ACCESS_TOKEN is not set.'),
    };
  }
  // It is not quoted, because it may be the secret itself.
  const message = /^(env|dotenv|env-?file|file):|^\$|\.env\b/i.test(reference)
    ? 'The environment and env files are refused as places for a secret.'
    : 'That is not a reference to a secret.';
  throw new KeelsonError({ message, remedy: 'Use op://vault/item/field, bw://item or bws://id.' }, 'refused');
}
