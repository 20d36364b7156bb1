// Turns one hand-written file into the text and scope of a rule.
import { posix } from 'node:path';
import { type Activation, KeelsonError, mergeConflict, type Problem, plainText } from '@keelson/core';
import { handWritten } from '../block.ts';
import { NOTICE } from '../compile.ts';
import type { Draft } from '../draft.ts';
import { splitRule, trimBody, withoutFences } from '../frontmatter.ts';
import { importsIn, MAX_IMPORT_DEPTH } from '../imports.ts';
import type { Candidate } from './discover.ts';

export interface Source extends Candidate {
  activation: Activation;
  body: string;
}

export interface Reading {
  draft: Draft;
  /** The real files that are adopted in their own right, with the folder that each applies to. */
  adopted: Map<string, string>;
  warnings: Problem[];
}

export function readSource(reading: Reading, candidate: Candidate): Source {
  const { file, folder, form } = candidate;
  const text = plainText(handWritten(reading.draft.read(file) ?? '', file));
  const conflict = mergeConflict(withoutFences(text), file);
  if (conflict) throw new KeelsonError(conflict);
  const parts = form.activation && splitRule(text, file);
  const stated: Activation = (parts && form.activation?.(parts.header)) ?? { when: 'always', paths: [] };
  const body = trimBody((parts?.body ?? text).replace(NOTICE, ''));
  const expanded = form.imports ? expand(reading, candidate, file, body, new Set([reading.draft.real(file)])) : body;
  return { ...candidate, activation: within(folder, stated), body: trimBody(expanded) };
}

function within(folder: string, activation: Activation): Activation {
  if (folder === '') return activation;
  const base = folder.replace(/[*?[\]{}()!,]/g, (special) => (special === ',' ? '?' : `\\${special}`));
  if (activation.when === 'always') return { ...activation, when: 'paths', paths: [`${base}/**`] };
  const paths = activation.paths.map((glob) => {
    const [, not = '', pattern = ''] = /^(!?)(?:\.?\/)?(.*)$/.exec(glob) ?? [];
    return `${not}${base}/${glob.includes('/') ? '' : '**/'}${pattern}`;
  });
  return { ...activation, paths };
}

/** Most hosts expand no imports. One that has a line to itself is copied in, and any other becomes a plain pointer. */
function expand(
  reading: Reading,
  candidate: Candidate,
  file: string,
  text: string,
  seen: Set<string>,
  depth = 0,
): string {
  const { draft, adopted, warnings } = reading;
  const lines = text.split('\n');
  for (const { name, target, line, column, alone } of importsIn(draft, file, text).toReversed()) {
    const source = lines[line] ?? '';
    if (!target && !(alone && /^[~./]|\.\w+$/.test(name))) continue;
    const real = target && draft.real(target);
    const arrivesAnyway =
      real !== undefined && (seen.has(real) || [candidate.folder, ''].includes(adopted.get(real) ?? '/'));
    if (!alone) lines[line] = `${source.slice(0, column)}\`${target}\`${source.slice(column + name.length + 1)}`;
    else if (arrivesAnyway) lines[line] = '';
    else if (target && real && depth < MAX_IMPORT_DEPTH && /^\.(md|txt|mdc|markdown)$/i.test(posix.extname(target))) {
      const imported = trimBody(plainText(handWritten(draft.read(target) ?? '', target)));
      lines[line] = `\n${expand(reading, candidate, target, imported, seen.add(real), depth + 1)}\n`;
      warnings.push({ file, message: `The text of ${target} was copied into the rule. Change it there from now on.` });
    } else lines[line] = `Read \`${target ?? name}\`${target ? '' : ', if it exists'}.`;
  }
  return lines.join('\n');
}
