// A device's side of the protocol. It uses only web APIs, so that it runs on a phone too.
import type { Sealed } from './limits.ts';

export { limits, type Sealed } from './limits.ts';

/** What a device needs in order to sync. */
export interface Link {
  url: string;
  token: string;
  /** 32 random bytes in base64url. It never leaves the devices. */
  key: string;
}

/** An entry of the log, before it is encrypted. */
export interface SyncEvent {
  id: string;
  kind: string;
  at: string;
  data: Record<string, unknown>;
}

const bytesOf = (text: string) => new TextEncoder().encode(text);
const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(
    /[+/=]/g,
    (mark) => ({ '+': '-', '/': '_' })[mark] ?? '',
  );
const fromBase64 = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** A new encryption key. */
export const newKey = (): string => toBase64(crypto.getRandomValues(new Uint8Array(32)));

/** One line that sets a device up. It holds the key, so it is as secret as a password. */
export const setupCode = ({ url, token, key }: Link): string =>
  `keelson1.${toBase64(bytesOf(JSON.stringify({ url, token, key })))}`;

/** The link in a setup code. Undefined if the code is not whole. */
export function parseSetupCode(code: string): Link | undefined {
  try {
    const { url, token, key } = JSON.parse(
      new TextDecoder().decode(fromBase64(code.replace(/\s/g, '').replace(/^keelson1\./, ''))),
    );
    return isSafeUrl(url) && typeof token === 'string' && fromBase64(key).length === 32
      ? { url, token, key }
      : undefined;
  } catch {
    return undefined;
  }
}

/** A token must not cross a network in the clear. */
export const isSafeUrl = (url: string): boolean =>
  /^(https:\/\/[^\s/@]+|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?)(\/\S*)?$/i.test(url);

/** Seals and opens one vault's events. */
export interface Cipher {
  /** For every request about events. */
  headers: Record<string, string>;
  seal(event: SyncEvent): Promise<Sealed>;
  /** Undefined if it was altered, or sealed with another key. */
  open(sealed: Sealed): Promise<SyncEvent | undefined>;
}

/** AES-256-GCM, with the event's id as associated data. Ids travel as HMACs, since some are hashes of the text. */
export async function cipherFor({ key, token }: Link): Promise<Cipher> {
  const { subtle } = crypto;
  const master = await subtle.importKey('raw', fromBase64(key), 'HKDF', false, ['deriveKey']);
  const purpose = (info: string) => ({
    name: 'HKDF',
    hash: 'SHA-256',
    salt: new Uint8Array(),
    info: bytesOf(`keelson ${info}`),
  });
  const sealing = await subtle.deriveKey(purpose('events'), master, { name: 'AES-GCM', length: 256 }, false, [
    'encrypt',
    'decrypt',
  ]);
  const naming = await subtle.deriveKey(purpose('ids'), master, { name: 'HMAC', hash: 'SHA-256', length: 256 }, false, [
    'sign',
  ]);
  const nameOf = async (text: string) => toBase64(new Uint8Array(await subtle.sign('HMAC', naming, bytesOf(text))));
  return {
    headers: {
      authorization: `Bearer ${token}`,
      'keelson-key': await nameOf('key check'),
      'content-type': 'application/json',
    },
    async seal(event) {
      const [id, iv] = [await nameOf(`event ${event.id}`), crypto.getRandomValues(new Uint8Array(12))];
      const sealed = await subtle.encrypt(
        { name: 'AES-GCM', iv, additionalData: bytesOf(id) },
        sealing,
        bytesOf(JSON.stringify(event)),
      );
      return { id, payload: `1.${toBase64(iv)}.${toBase64(new Uint8Array(sealed))}` };
    },
    async open({ id, payload }) {
      try {
        const [, iv = '', sealed = ''] = payload.split('.');
        return JSON.parse(
          new TextDecoder().decode(
            await subtle.decrypt(
              { name: 'AES-GCM', iv: fromBase64(iv), additionalData: bytesOf(id) },
              sealing,
              fromBase64(sealed),
            ),
          ),
        );
      } catch {
        return undefined;
      }
    },
  };
}
