// Markdown links are relative to the file that holds them, so text that moves needs new ones.
import { join, posix } from 'node:path';
import { statOf } from '@keelson/core';
import { changeProse, pathBeside } from './imports.ts';

// What follows `](` or a definition's `]:`, up to its fragment or title.
const TARGET = /(?<=\]\(<?|^ {0,3}\[[^\]^]{1,200}\]: {0,3}<?)[^\s<>()#?]+/g;
const NOT_A_PATH = /^([a-z][\w+.-]*:|[/~$])/i;

function decoded(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/**
 * `text`, as `from` holds it, with links that lead to the same places from `to`. Many people write a link from the
 * project's root wherever the file is, so one that leads nowhere from `from` stays as it is.
 */
export function withLinksFrom(root: string, text: string, from: string, to: string): string {
  if (!text.includes(']') || posix.dirname(from) === posix.dirname(to)) return text;
  function moved(target: string): string {
    const path = NOT_A_PATH.test(target) ? undefined : pathBeside(from, target);
    if (path === undefined) return target;
    const isRelative = target.startsWith('../') || (!path.includes('%00') && statOf(join(root, decoded(path))));
    if (!isRelative) return target;
    const relative = posix.relative(`/${posix.dirname(to)}`, `/${path}`) || '.';
    return target.endsWith('/') ? `${relative}/` : relative;
  }
  return changeProse(text, (prose) => prose.replace(TARGET, moved));
}
