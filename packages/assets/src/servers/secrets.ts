// Finds a secret that is written out in a server's settings. It errs toward finding one: the remedy is only a variable.
import { credentialsIn, isSecretName, passwordIn } from '@keelson/guard/redact';
import { type Definition, mapTexts, type Text } from './server.ts';

/** In place of a variable. */
const BLANK = '\0';
const ASSIGNMENT = /(?<![\w-])([\w-]{1,100})=([^\s&]+)/g;
const HEADER = /^([\w-]{1,100}): *(.+)/g;
/** Some services put the key into the path. */
const OPAQUE_SEGMENT = /\/(?=[\w=-]{24,}(?:[/?]|$))(?:[a-z_=-]*\d){4}/i;
/** Nothing, a switch, or variables with at most a scheme such as `Bearer` before them. */
const HARMLESS = /^(|true|false|none|([a-z-]{1,20}[ =])?\0[\0:]*)$/i;

/** A variable's default is as literal as any other text. */
const literalOf = (text: Text) =>
  text.map((part) => (typeof part === 'string' ? part : (part.kind === 'variable' && part.fallback) || BLANK)).join('');

function isSecret(name: string, value: string): boolean {
  if (HARMLESS.test(value) || value.includes('://')) return false;
  return isSecretName(name) || /^-*(key|auth|cookie)$/i.test(name);
}

function holdsSecret(text: string): boolean {
  const password = passwordIn(text);
  if (credentialsIn(text).length > 0 || (password && !HARMLESS.test(password))) return true;
  if (/^https?:/.test(text) && OPAQUE_SEGMENT.test(text.replace(/^\w+:\/\/[^/]*/, ''))) return true;
  const named = [...text.matchAll(ASSIGNMENT), ...text.matchAll(HEADER)];
  return named.some(([, name = '', value = '']) => isSecret(name, value));
}

/** Where the first literal secret is, such as `env.API_KEY`. */
export function secretIn(server: Definition): string | undefined {
  const { command = '', args = [], url = '', env = {}, headers = {} } = mapTexts(server, literalOf);
  for (const [place, values] of Object.entries({ env, headers })) {
    const found = Object.entries(values).find(([name, value]) => isSecret(name, value) || holdsSecret(value));
    if (found) return `${place}.${found[0]}`;
  }
  const followsSecretFlag = (arg: string, index: number) => {
    const flag = args[index - 1] ?? '';
    return /^--?[\w-]+$/.test(flag) && !arg.startsWith('-') && isSecret(flag, arg);
  };
  if ([command, ...args].some(holdsSecret) || args.some(followsSecretFlag)) return 'its command';
  return holdsSecret(url) ? 'its address' : undefined;
}
