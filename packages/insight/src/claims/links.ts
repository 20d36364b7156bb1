// Links to files and headings that do not exist.
import { posix } from 'node:path';
import { anchorKey, type Mention } from './mentions.ts';
import { isProse } from './repository.ts';
import { isRuleOrRecord, type Page, type Suspect } from './suspect.ts';

const EXTERNAL = /^([a-z][\w+.-]*:|\/\/|www\.)/i;
const PLACEHOLDER = /[{}$<>@*]/;
/** Anchors that a forge gives every file, such as `#L10`. */
const STOCK_ANCHOR = /^(|top|readme|l\d.*)$/;

/** Unlike `decodeURIComponent`, it does not throw at a stray `%`. */
const decoded = (part: string) =>
  new URLSearchParams(`v=${part.replace(/[+&]/g, encodeURIComponent)}`).get('v') ?? part;

function pathOf(target: string, file: string): string {
  if (!target) return file;
  const folder = target.startsWith('/') ? '.' : posix.dirname(file);
  return posix.join(folder, target).replace(/\/$/, '');
}

/** A site turns page.md into /page or page.html, and serves its own root. */
function mayBeRoute(target: string, path: string, { file, repository }: Page): boolean {
  if (target.startsWith('/') && !isProse(path)) return true;
  if (repository.has(`${path.replace(/\.html$/, '')}.md`)) return true;
  const namesFile = /\.(?!html)\w+$/.test(path);
  return !namesFile && !/readme/i.test(file);
}

function hasAnchor(path: string, anchor: string, { repository }: Page): boolean {
  const key = anchorKey(anchor);
  if (STOCK_ANCHOR.test(key)) return true;
  const anchors = repository.anchorsOf(path);
  // A repeated heading gets a number.
  return anchors.has(key) || anchors.has(anchorKey(anchor.replace(/-\d+$/, '')));
}

export function linkSuspects({ text }: Mention, page: Page): Suspect[] {
  if (EXTERNAL.test(text) || PLACEHOLDER.test(text)) return [];
  const withoutQuery = text.replace(/\?[^#]*/, '');
  const [target = '', anchor = ''] = withoutQuery.split('#').map(decoded);
  const path = pathOf(target, page.file);
  if (path.startsWith('..') || path.includes('\0')) return [];
  if (page.repository.has(path)) {
    const isSound = !isProse(path) || hasAnchor(path, anchor, page);
    return isSound ? [] : [{ kind: 'link', claim: text, message: 'There is no such heading.' }];
  }
  const isFromRoot = isRuleOrRecord(page.file) && page.repository.has(target);
  if (isFromRoot || mayBeRoute(target, path, page)) return [];
  return [{ kind: 'link', claim: text, message: 'This link leads to no file.', path }];
}
