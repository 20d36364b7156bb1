// A rule in hosts' own rule files, given that hosts read each other's.
import { posix } from 'node:path';
import { type Rule, slug } from '@keelson/core';
import picomatch from 'picomatch/posix.js';
import { renderCopy, shielded } from '../copy.ts';
import type { Host } from '../model/hosts.ts';
import { pathBeside, replaceImports } from '../model/imports.ts';
import { withLinksFrom } from '../model/links.ts';
import { loadedWhen } from '../model/loads.ts';
import { coversAll } from '../model/scope.ts';
import { styledFrontmatter } from '../style/frontmatter.ts';
import { styleOf } from '../style/house-style.ts';
import type { Survey } from '../survey.ts';
import type { GeneratedFile, Item } from './outputs.ts';
import { needsShield } from './shields.ts';

export interface Audience {
  /** The chosen hosts that still need the text. */
  waiting: Host[];
  /** Whether a host that was not chosen may come to read it. */
  mayReach(host: Host): boolean;
}

/** The file from which each host gets an item: its own, or one that it reads anyway. */
export type Copier = (item: Item, audience: Audience) => Map<Host, GeneratedFile>;

/** The text of a rule or a source as `file` has to hold it. */
export function bodyIn({ draft }: Pick<Survey, 'draft'>, item: Item, file: string): string {
  const body = withLinksFrom(draft.root, item.body, item.file, file);
  if (item.kind !== 'source') return body;
  // In another folder and another host, an import would mean something else.
  return replaceImports(body, (name) => {
    const path = pathBeside(item.file, name);
    return path && /^\.\.?\/|\.(mdc?|txt)$/i.test(name) ? `\`${path}\`` : undefined;
  });
}

function readerOf({ instructions }: Host): (file: GeneratedFile) => Rule['when'][] {
  const forms = instructions.loads.map((form) => ({ form, pattern: picomatch.makeRe(form.glob, { dot: true }) }));
  return ({ file, text }) =>
    forms.flatMap(({ form, pattern }) => (pattern.test(file) && loadedWhen(form, text, file)) || []);
}

export function copierFor(survey: Survey): Copier {
  const { draft, view, hosts, compilers } = survey;
  const readers = hosts.map((host) => ({ host, loadsWhen: readerOf(host) }));
  const taken = new Set(
    hosts
      .flatMap(({ instructions }) => instructions.adopts)
      .flatMap(({ glob, activation }) => (activation ? draft.glob(glob) : []))
      .filter((file) => view.read(file) !== undefined)
      .map((file) => file.toLowerCase()),
  );

  function copyFor(host: Host, item: Item): GeneratedFile | undefined {
    const name = item.kind === 'source' ? `keelson-${slug(item.file.replace(/(?<=\w)\.\w+$/, ''), 100)}` : item.name;
    const form = [name, `keelson-${name}`]
      .map((each) => host.instructions.ruleFile?.({ ...item, name: each }))
      .find((each) => each && !taken.has(each.path.toLowerCase()));
    if (!form || compilers.some(({ writes }) => writes(form.path))) return undefined;
    // One answer for a folder, because rules come by the hundred.
    const sample = `${posix.dirname(form.path)}/keelson${posix.extname(form.path)}`;
    const lines = form.frontmatter.length > 0 ? `---\n${form.frontmatter.join('\n')}\n---\n` : '';
    const header = form.path.endsWith('.md') ? styledFrontmatter(lines, styleOf(draft, sample)) : lines;
    const body = bodyIn(survey, item, form.path);
    const isShielded = form.path.endsWith('.md') && (item.kind === 'source' || needsShield(survey, sample));
    const source = item.kind === 'own' ? undefined : item.file;
    const text = renderCopy(header, source, isShielded ? shielded(body) : body);
    return { file: form.path, text, hosts: [], rule: item.name, source, body };
  }

  return (item, { waiting, mayReach }) => {
    const isWelcome = (host: Host, whens: Rule['when'][]) =>
      (waiting.includes(host) || (!host.isChosen && mayReach(host))) &&
      whens.length === 1 &&
      (whens[0] === item.when || (whens[0] === 'always' && coversAll(item)));
    const offers = waiting.flatMap((owner) => {
      const file = copyFor(owner, item);
      if (!file) return [];
      const others = readers
        .map(({ host, loadsWhen }) => ({ host, whens: host === owner ? [] : loadsWhen(file) }))
        .filter(({ whens }) => whens.length > 0);
      const isFine = others.every(({ host, whens }) => isWelcome(host, whens));
      return isFine ? [{ file, reached: [owner, ...others.map(({ host }) => host)] }] : [];
    });
    const served = new Map<Host, GeneratedFile>();
    const chosen = ({ reached }: (typeof offers)[number]) => reached.filter(({ isChosen }) => isChosen);
    for (const offer of offers.sort((a, b) => chosen(b).length - chosen(a).length)) {
      if (offer.reached.some((host) => served.has(host))) continue;
      offer.file.hosts = chosen(offer).map(({ id }) => id);
      for (const host of offer.reached) served.set(host, offer.file);
    }
    return served;
  };
}

/** The folders in which the chosen hosts' copies are, whether or not there are any yet. */
export function copyFolders({ hosts }: Survey): Record<string, string[]> {
  const sample: Rule = { name: 'a', file: '', body: '', when: 'paths', paths: ['a'] };
  const folders: Record<string, string[]> = {};
  for (const { id, isChosen, instructions } of hosts) {
    const path = isChosen && instructions.ruleFile?.(sample)?.path;
    if (path) folders[posix.dirname(path)] = [...(folders[posix.dirname(path)] ?? []), id];
  }
  return folders;
}
