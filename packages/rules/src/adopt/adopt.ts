// Moves hand-written instruction files into `.keelson/rules`, and keeps their bytes for `uninstall`.
import { posix } from 'node:path';
import { type Activation, collecting, layout, plainText, slug } from '@keelson/core';
import { findBlock, STUB } from '../block.ts';
import { type Draft, inStyleOf } from '../draft.ts';
import { splitRule } from '../frontmatter.ts';
import type { Host } from '../hosts.ts';
import { flattenedTarget } from '../imports.ts';
import type { Manifest, Originals } from '../schemas.ts';
import { type Findings, formatRule, rulesIn } from '../source.ts';
import { contradictionsAmong, type Statement } from './contradictions.ts';
import { discover, linkTargets } from './discover.ts';
import { mergeInto, type Said } from './merge.ts';
import { readSource, type Source } from './read.ts';

export interface Adoption {
  /** `rule` is absent for a file that had nothing new to say. `repeats` counts the statements that were dropped. */
  adopted: { file: string; rule?: string; repeats: number }[];
  contradictions: Statement[][];
}

export interface AdoptionJob extends Findings {
  draft: Draft;
  hosts: Host[];
  manifest: Manifest;
  originals: Originals;
  /** All the project's files. */
  files: string[];
}

/** A rule that exists already, or is being put together. */
interface Target extends Activation {
  file: string;
  body: string;
}

const scopeOf = ({ when, paths, hosts }: Activation) =>
  JSON.stringify([when, when === 'paths' ? paths.toSorted() : [], hosts]);

export function adopt(job: AdoptionJob): Adoption {
  const sources = readSources(job);
  const existing = rulesIn(job.draft, { problems: [], warnings: [] });
  const targets: Target[] = existing.map((rule) => ({ ...rule }));
  const taken = new Set(job.draft.glob(`${layout.rules}/**`).map((file) => file.toLowerCase()));
  const saidInScope = new Map<string, Said>();

  function saidIn(scope: string): Said {
    const said = saidInScope.get(scope) ?? new Map();
    if (!saidInScope.has(scope))
      for (const rule of targets) if (scopeOf(rule) === scope) mergeInto('', rule.body, said);
    saidInScope.set(scope, said);
    return said;
  }

  const adopted = sources.map((source): Adoption['adopted'][number] => {
    const { file, form, activation, body } = source;
    const scope = scopeOf(activation);
    const names = namesFor(source).map((name) => `${layout.rules}/${name}.md`);
    const sameScope = targets.filter((rule) => scopeOf(rule) === scope);
    let target = form.activation ? undefined : sameScope.find((rule) => names.includes(rule.file));

    // A scoped rule file has to make sense alone, so it is dropped whole or not at all.
    const standsAlone = form.activation && activation.when !== 'always';
    const isCopy = sameScope.some(
      (rule) => rule.body === body && (activation.when === 'paths' || rule.description === activation.description),
    );
    const { text, dropped } = standsAlone
      ? { text: isCopy ? '' : body, dropped: Number(isCopy) }
      : mergeInto(target?.body ?? '', body, saidIn(scope));
    if (text === '') return { file, repeats: dropped };

    if (!target) {
      target = { ...activation, file: freeName(names, taken), body: '' };
      targets.push(target);
    }
    target.body = text;
    return { file, rule: target.file, repeats: dropped };
  });

  for (const target of targets) {
    if (existing.some((rule) => rule.file === target.file && rule.body === target.body)) continue;
    const source = job.draft.read(target.file);
    const header = source === undefined ? undefined : splitRule(source, target.file).headerText;
    job.draft.write(
      target.file,
      header === undefined ? formatRule(target) : inStyleOf(source, `${header}${header && '\n'}${target.body}\n`),
    );
  }
  vacate(job, sources);

  const statements = [...existing.map((rule) => ({ ...rule, activation: rule })), ...sources].filter(
    ({ activation }) => activation.when === 'always',
  );
  const contradictions =
    sources.length > 0 ? contradictionsAmong(statements.map(({ file, body }) => ({ file, text: body }))) : [];
  return { adopted, contradictions };
}

function readSources({ draft, hosts, manifest, files, problems, warnings }: AdoptionJob): Source[] {
  const adopted = new Map<string, string>();
  const candidates = discover(draft, hosts, manifest, files, warnings).filter(({ file, folder }) => {
    const isOwn = collecting(
      problems,
      () => !adopted.has(draft.real(file)) && !flattenedTarget(draft, file) && draft.read(file) !== STUB,
    );
    if (isOwn) adopted.set(draft.real(file), folder);
    return isOwn;
  });
  return candidates.flatMap((candidate) => {
    const { file, form } = candidate;
    const source = collecting(problems, () => readSource({ draft, adopted, warnings }, candidate));
    if (source?.body === '' && form.activation)
      warnings.push({ file, line: 1, message: 'This rule is empty, so it was not adopted.' });
    const isSettled = form.activation || manifest.blocks[draft.real(file)];
    return source && (source.body !== '' || !isSettled) ? [source] : [];
  });
}

/** Names for the rule, the best first. */
function namesFor({ file, folder, form, host }: Source): string[] {
  const place = slug(folder, 80);
  if (!form.activation) return folder ? [place || 'folder', `${place}-folder`] : ['project', 'project-wide'];
  const name = slug(posix.basename(file).replace(/(\.instructions)?\.\w+$/i, ''), 80) || 'rule';
  const base = posix.join(folder, form.glob.split('/*')[0] ?? '');
  const prefix = slug(`${folder} ${posix.relative(base, posix.dirname(file))}`, 80);
  const full = prefix ? `${prefix}-${name}` : name;
  return [full, `${full}-${host}`];
}

function freeName(names: string[], taken: Set<string>): string {
  let name = names.find((candidate) => !taken.has(candidate));
  for (let number = 2; !name || taken.has(name); number += 1) name = names[0]?.replace(/\.md$/, `-${number}.md`);
  taken.add(name);
  return name;
}

function vacate({ draft, originals, manifest, files }: AdoptionJob, sources: Source[]): void {
  const linked = linkTargets(draft, files);
  for (const source of sources) {
    const file = draft.real(source.file);
    const text = draft.read(file) ?? '';
    const block = findBlock(text, file);
    const owned = manifest.blocks[file];
    const own = block
      ? block.before.slice(0, block.before.length - (block.after ? 0 : (owned?.separator?.length ?? 0))) + block.after
      : text;
    const earlier = originals.files[file];
    originals.files[file] =
      earlier === undefined ? own : `${earlier}${earlier.endsWith('\n') ? '' : '\n'}${own.replace('\uFEFF', '')}`;
    if (owned) owned.separator = undefined;
    const kept = block && inStyleOf(text, plainText(text.slice(block.before.length, text.length - block.after.length)));
    draft.write(file, kept ?? (linked.has(file) ? STUB : undefined));
  }
}
