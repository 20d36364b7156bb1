// What the name of a variable or a field says about its value.
import { oneOf } from './pattern.ts';

const isSecretWord = oneOf(
  'secret secrets token password passwords passwd pass pw pwd passphrase passcode credential credentials creds',
  'apikey key auth authorization pat dsn salt pepper mnemonic',
);
/** A key of one of these kinds opens nothing. */
const isOpenKey = oneOf(
  'public pub publishable anon site cache sort primary foreign partition row object idempotency lookup storage',
  'issue project s3 query translation hot short meta',
);
/** The address of one of these usually has the password in it. */
const isGuardedAddress = oneOf(
  'database db postgres postgresql pg mysql mongo mongodb redis amqp rabbitmq broker cloudamqp smtp webhook jdbc',
);
/** A name that ends in one of these is a setting. */
const isSettingWord = oneOf(
  'env environment mode level debug verbose enabled disabled flag flags opts options stage target ci tz timezone',
  'host hostname port domain origin origins url uri endpoint address ip server scheme proxy namespace context',
  'sock path dir directory file root home prefix bucket region zone location profile project cluster database schema',
  'name names id ids arn user username email type kind version tag image model status state description labels',
  'ttl timeout expiry expires expiration date time timestamp interval size limit count length max min workers',
  'lang locale shell term editor pager display metadata serial issuer audience scope scopes format provider driver',
);
/** The variables of a system or a toolchain start with one of these. */
const isToolchain = oneOf(
  'lc xdg ld dyld ssh git node nvm python pyenv virtual conda java jdk android go cgo cargo rust rustup ruby cuda',
  'dotnet homebrew tmux wsl log vite public',
);
const isService = oneOf(
  'aws azure arm gcp google github gh gitlab npm pypi openai anthropic gemini hf stripe twilio sendgrid mailgun slack',
  'sentry datadog dd cloudflare cf vercel netlify heroku supabase firebase vault okta auth0 oauth jwt api tf',
);

const JOINED_SECRET = /(?:secret|token|passw(?:or)?d|(?:api|access|secret|private)key)$/;
/** These follow the word that tells, as in `SECRET_KEY_BASE` or `TOKEN_2`. */
const QUALIFIER = /^(?:\d+|v\d|base|base64|b64|hex|json|pem|data|value|string|prod|production|live|staging|old|new)$/;
const MAX_NAME_LENGTH = 100;

function wordsOf(name: string): string[] {
  const spaced = name.slice(-MAX_NAME_LENGTH).replace(/([a-z\d])([A-Z])/g, '$1 $2');
  const words = spaced.toLowerCase().match(/[a-z\d]+/g) ?? [];
  while (words.length > 1 && QUALIFIER.test(words.at(-1) ?? '')) words.pop();
  return words;
}

/** Whether a value is a secret by its name: `DB_PASS` and `apiKey` are, and `TOKEN_TTL` and `PUBLIC_KEY` are not. */
export function isSecretName(name: string): boolean {
  const words = wordsOf(name);
  const [last = '', before] = [words.at(-1), words.at(-2)];
  if (/^(url|uri)$/.test(last)) return words.some(isGuardedAddress);
  if (/^(connection|conn)$/.test(last)) return /str(ing)?$/i.test(name);
  // The first is the path of a file. The others are switches.
  if (before === 'application' || /^(is|has|use|no|skip|require|enable|disable)$/.test(words[0] ?? '')) return false;
  if (last === 'key') return before !== undefined && !isOpenKey(before);
  if (/^(pwd|pass|pw|pat|auth)$/.test(last)) return before !== undefined;
  return isSecretWord(last) || JOINED_SECRET.test(last);
}

/** Whether any part of a name speaks of secrets, as `KEY` and `SECRET_` do. */
export const mentionsSecret = (name: string): boolean =>
  name !== 'PWD' && wordsOf(name).some((word) => isSecretWord(word) || JOINED_SECRET.test(word));

/** Whether a name is that of a setting, such as `LOG_LEVEL`, or starts those of a toolchain, such as `XDG_`. */
export function isSettingName(name: string): boolean {
  if (isSecretName(name)) return false;
  const words = wordsOf(name);
  const last = words.at(-1) ?? '';
  const belongsToToolchain = isToolchain(words[0] ?? '') && !mentionsSecret(name);
  return belongsToToolchain || (!name.endsWith('_') && (isSettingWord(last) || /(path|root|home|dir)$/.test(last)));
}

/** Whether a name is no more than that of a service whose variables hold credentials, such as `AWS` or `stripe_`. */
export function isServiceName(name: string): boolean {
  const [first = '', ...rest] = wordsOf(name);
  return rest.length === 0 && (isService(first) || isGuardedAddress(first));
}
