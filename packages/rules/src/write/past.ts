// Tells an outdated copy from an edited one. A copy is only outdated if its text is one that its source once had.
// A hash in the copy or the manifest would say so too, but would conflict whenever two branches edit one rule.
import { git, gitList, layout, parseStored } from '@keelson/core';
import { sectionHash } from '../block.ts';
import type { Draft } from '../draft.ts';
import { unlessFaulty } from '../model/view.ts';
import type { Written } from '../schemas.ts';
import validators from '../schemas.ts?validators';
import { styleOf } from '../style/house-style.ts';
import { printJson } from '../style/json.ts';

const WRITTEN = `${layout.local}/written.json`;
const MAX_HASHES = 12;
const MAX_COMMITS = 50;

export interface Past {
  /** What this checkout has generated lately, which covers texts that were never committed. */
  written: Written;
  remember(key: string, hash: string): void;
  /** Remembers a text that was made from `source`. */
  rememberCopy(source: string, text: string): void;
  /** The texts that git holds for a file, the newest first. */
  versionsOf(file: string): Iterable<string>;
}

export function pastOf(draft: Draft): Past {
  const none: Written = { version: 1, texts: {}, settings: {} };
  const written = unlessFaulty(
    () => parseStored<Written>(draft.read(WRITTEN) ?? '', WRITTEN, validators.written),
    none,
  );
  const blobs = new Map<string, string | undefined>();
  const commits = new Map<string, string[]>();
  function show(name: string): string | undefined {
    if (!blobs.has(name)) blobs.set(name, git(draft.root, ['cat-file', 'blob', name]));
    return blobs.get(name);
  }
  function commitsOf(file: string): string[] {
    const log = ['--literal-pathspecs', 'log', '-z', '--full-history', '--format=%H', `-${MAX_COMMITS}`, 'HEAD'];
    const merging = () => (git(draft.root, ['rev-parse', '-q', '--verify', 'MERGE_HEAD']) ? ['MERGE_HEAD'] : []);
    if (!commits.has(file)) commits.set(file, gitList(draft.root, [...log, ...merging(), '--', file]) ?? []);
    return commits.get(file) ?? [];
  }
  function remember(key: string, hash: string): void {
    written.texts[key] = [...new Set([hash, ...(written.texts[key] ?? [])])].slice(0, MAX_HASHES);
  }
  const lastCopies = new Map<string, string>();
  return {
    written,
    remember,
    rememberCopy(source, text) {
      // Most hosts get the same text, and hashing it is slow.
      if (lastCopies.get(source) !== text) remember(source, sectionHash(text));
      lastCopies.set(source, text);
    },
    *versionsOf(file) {
      const path = draft.real(file);
      const staged = show(`:./${path}`);
      if (staged !== undefined) yield staged;
      for (const commit of commitsOf(path)) {
        const text = show(`${commit}:./${path}`);
        if (text !== undefined) yield text;
      }
    },
  };
}

export function writePast(draft: Draft, { written }: Past): void {
  const ignoreFile = `${layout.local}/.gitignore`;
  // A clone could bring a link here, and have one of the project's files overwritten through it.
  const isPlain = (file: string) =>
    draft.real(file) === `${draft.real(layout.state)}${file.slice(layout.state.length)}`;
  if (
    ![ignoreFile, WRITTEN].every((file) => isPlain(file) && unlessFaulty(() => draft.read(file) ?? '', null) !== null)
  )
    return;
  if (!draft.read(ignoreFile)) draft.write(ignoreFile, '*\n');
  // Prettier reads no ignore file but the root's, so it checks this file too.
  draft.write(WRITTEN, printJson(written, styleOf(draft, WRITTEN)));
}
