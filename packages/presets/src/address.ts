// A git URL comes from a command line or from a cloned repository, and must never become an option or a command.
import { isAbsolute, relative, resolve } from 'node:path';
import { KeelsonError, slug } from '@keelson/core';
import { holdsCredential } from '@keelson/guard/redact';

export interface Address {
  source: string;
  ref?: string;
}

const URL_START = /^(https?|ssh|git|file):\/\/(?!-)/i;
/** As in `git@host:path`. One letter before the colon is a drive. */
const SCP_LIKE = /^(\w[\w.-]*@)?\w[\w.-]+:(?![:-]|\/\/)/;
const REF = /^(?![-/])(?!.*\.\.)(?!\+)[^\s~^:?*[\\\p{C}]+$/u;
const MAX_NAME_LENGTH = 64;

const isRemote = (source: string) => URL_START.test(source) || SCP_LIKE.test(source);

function refuse(message: string, remedy: string): never {
  throw new KeelsonError({ message, remedy });
}

export function requireSafe({ source, ref }: Address): void {
  if (holdsCredential(source))
    refuse(
      'This URL holds a credential, and would be committed.',
      'Leave it out. Git uses your own credential helper or SSH key.',
    );
  const isPath = !/^-|::|:\/\//.test(source) && source !== '';
  if (/\p{C}/u.test(source) || !(isRemote(source) || isPath))
    refuse('This is not a git URL that Keelson fetches from.', 'Give an https, ssh, git or file URL, or a path.');
  if (ref !== undefined && !REF.test(ref))
    refuse('What follows the # is not a branch, a tag or a commit.', 'Correct it.');
}

/** `<git URL>[#ref]` as it was typed in `cwd`. A relative path is kept from `root`, so that it holds in a clone beside it. */
export function parseAddress(given: string, { root, cwd }: { root: string; cwd: string }): Address {
  const [, typed = '', ref] = /^(.*?)(?:#([^#]*))?$/s.exec(given.trim().replace(/^git\+(?=\w+:\/\/)/, '')) ?? [];
  const address = { source: typed, ref: ref || undefined };
  requireSafe(address);
  if (isRemote(typed) || isAbsolute(typed)) return address;
  return { ...address, source: relative(root, resolve(cwd, typed)).replaceAll('\\', '/') || '.' };
}

export const placeOf = ({ source }: Address, root: string): string =>
  isRemote(source) ? source : resolve(root, source);

/** The repository's own name. */
export function nameFor(place: string): string {
  return slug(place.replace(/[\\/]*(\.git)?[\\/]*$/, '').replace(/.*[\\/:]/, ''), MAX_NAME_LENGTH) || 'preset';
}

export function requireName(name: string): string {
  if (name !== '' && name === slug(name, MAX_NAME_LENGTH)) return name;
  return refuse(
    `"${name}" cannot be a preset's name.`,
    'Use lower-case letters and digits, with hyphens between them.',
  );
}
