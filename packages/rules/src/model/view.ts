// The project's files as a host would find them, with or without what Keelson adds.
import { isAbsolute, join, posix } from 'node:path';
import { KeelsonError, plainText, statOf } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { handWritten } from '../block.ts';
import { copiedFrom } from '../copy.ts';
import type { Draft } from '../draft.ts';
import type { Manifest } from '../schemas.ts';
import type { Checkout } from './checkout.ts';
import { flattenedTarget } from './imports.ts';

export interface Found {
  file: string;
  /** The folder that it applies to, or nothing for the whole project. */
  folder: string;
}

export interface View {
  /** The project path once links are followed. */
  real(path: string): string;
  /** Empty for a file that is there and cannot be read. */
  read(path: string): string | undefined;
  /** The files that match `glob` in the root, and with `nested` in any folder. */
  find(glob: string, nested?: boolean): Found[];
}

function cached<T>(work: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as T;
  };
}

/** `work`, or `fallback` where a file is faulty. Whoever has to use that file reports it. */
export function unlessFaulty<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof KeelsonError) return fallback;
    throw error;
  }
}

function nestedAmong(files: readonly string[], glob: string): Found[] {
  const marker = `/${glob.split('/')[0]}`;
  const matches = picomatch(`*/**/${glob}`, { dot: true });
  return files
    .filter((file) => file.includes(marker) && matches(file))
    .map((file) => ({ file, folder: file.slice(0, `${file}/`.lastIndexOf(`${marker}/`)) }));
}

/** Every file as the draft has it now. Make a new view after changing the draft. */
export function wholeView(draft: Draft, { files }: Checkout): View {
  const real = cached((path) => draft.real(unlessFaulty(() => flattenedTarget(draft, path), undefined) ?? path));
  const read = cached((path) => {
    const text = unlessFaulty<string | undefined | null>(() => draft.read(real(path)), null);
    if (text !== null) return text;
    return isAbsolute(real(path)) || statOf(join(draft.root, path))?.isFile() ? '' : undefined;
  });
  // A name without wildcards is always offered, because a link can lead to a file that is only planned.
  const atRoot = cached((glob) =>
    (picomatch.scan(glob).isGlob ? draft.glob(glob) : [glob]).map((file) => ({ file, folder: '' })),
  );
  const inFolders = cached((glob) => nestedAmong(files, glob));
  return seenThrough({ real, read, find: (glob, nested) => [...atRoot(glob), ...(nested ? inFolders(glob) : [])] });
}

const candidates = new WeakMap<View, View['find']>();

function seenThrough({ real, read, find }: View): View {
  const view: View = {
    real,
    read,
    find: (glob, nested) => find(glob, nested).filter(({ file }) => read(file) !== undefined),
  };
  candidates.set(view, find);
  return view;
}

/** `view` with each file's text passed through `change`, which gets the real path. Undefined hides a file. */
export function changedView(view: View, change: (real: string, text: string | undefined) => string | undefined): View {
  const read = cached((path) => change(view.real(path), view.read(path)));
  return seenThrough({ real: view.real, read, find: candidates.get(view) ?? view.find });
}

/** The files that a clone would have. `except` are private ones to show all the same. */
export function sharedView(draft: Draft, checkout: Checkout, except: readonly string[] = []): View {
  const whole = wholeView(draft, checkout);
  // Some teams have git ignore CLAUDE.md, and each person makes it a link to AGENTS.md.
  function isPrivateLink(path: string): boolean {
    const { dir } = posix.parse(path);
    return whole.real(path) !== path && (dir === '' || draft.real(dir) === dir) && checkout.isPrivate(path);
  }
  const real = cached((path) => (isPrivateLink(path) ? path : whole.real(path)));
  const read = cached((path) =>
    checkout.isPrivate(real(path)) && !except.includes(real(path)) ? undefined : whole.read(path),
  );
  return seenThrough({ real, read, find: candidates.get(whole) ?? whole.find });
}

/** What people wrote and share: no private file, and nothing that Keelson generated. */
export function handWrittenView(draft: Draft, checkout: Checkout, manifest: Manifest): View {
  return changedView(sharedView(draft, checkout), (real, text) => {
    if (text === undefined || manifest.files[real] || copiedFrom(text)) return undefined;
    const separator = manifest.blocks[real]?.separator;
    const own = unlessFaulty(() => handWritten(text, real, separator), text);
    const isKeelsons = own !== text && plainText(own).trim() === '' && separator === undefined;
    return isKeelsons ? undefined : own;
  });
}
