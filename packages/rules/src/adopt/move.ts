// Moves hand-written instruction files into `.keelson/rules`, and keeps their bytes for `uninstall`.
import { posix } from 'node:path';
import { type Activation, layout, plainText, presetOf, slug } from '@keelson/core';
import { findBlock, handWritten } from '../block.ts';
import { checkFieldsOf, type Field } from '../checks/entries.ts';
import { inStyleOf } from '../draft.ts';
import { splitRule } from '../frontmatter.ts';
import { withLinksFrom } from '../model/links.ts';
import { ALWAYS, within } from '../model/scope.ts';
import { formatRule, rulesIn } from '../source.ts';
import type { Source } from '../sources/discover.ts';
import type { Project } from '../survey.ts';
import { mergeInto, type Said, saidBy } from './merge.ts';

/** `rule` is absent for a file that had nothing new to say. `repeats` counts the statements that were dropped. */
export interface Adopted {
  file: string;
  rule?: string;
  repeats: number;
}

/** A rule that exists already, or is being put together. */
interface Target extends Activation {
  file: string;
  body: string;
  /** Its checks, as they were written. */
  checks: Field[];
}

const scopeOf = ({ when, paths, hosts }: Activation) =>
  JSON.stringify([when, when === 'paths' ? paths.toSorted() : [], hosts]);

function activationOf({ folder, when, paths, description, hosts, native }: Source, checks: Field[]): Activation {
  // Checks hold only in their folder, even those of a rule that is read on request.
  const needsFolder = checks.length > 0 && paths.length === 0;
  return { when, paths: needsFolder ? within(folder, ALWAYS).paths : paths, description, hosts, native };
}

/** A rule file with a scope or checks has to make sense alone, so it is dropped whole or not at all. */
const standsAlone = ({ forms, when }: Source, checks: Field[]) =>
  forms[0].activation !== undefined && (when !== 'always' || checks.length > 0);

export function move(project: Project, sources: readonly Source[]): Adopted[] {
  const { draft } = project;
  const inForce = rulesIn(draft, { problems: [], warnings: [] });
  const existing = inForce.filter(({ file }) => !presetOf(file));
  const checksIn = (file: string) => checkFieldsOf(splitRule(draft.read(file) ?? '', file));
  const targets: Target[] = existing.map((rule) => ({ ...rule, checks: checksIn(rule.file) }));
  const overriding = inForce.map(({ name }) => `${layout.rules}/${name}.md`);
  const taken = new Set([...draft.glob(`${layout.rules}/**`), ...overriding].map((file) => file.toLowerCase()));
  const saidInScope = new Map<string, Said>();

  function saidIn(scope: string): Said {
    const said =
      saidInScope.get(scope) ?? saidBy(existing.filter((rule) => scopeOf(rule) === scope).map(({ body }) => body));
    saidInScope.set(scope, said);
    return said;
  }

  const adopted = sources.map((source): Adopted => {
    const { file } = source;
    const [form] = source.forms;
    const checks = form.activation ? checksIn(file) : [];
    const activation = activationOf(source, checks);
    const body = withLinksFrom(draft.root, source.body, file, `${layout.rules}/rule.md`);
    const scope = scopeOf(activation);
    const names = namesFor(source).map((name) => `${layout.rules}/${name}.md`);
    const sameScope = targets.filter((rule) => scopeOf(rule) === scope);
    let target = form.activation ? undefined : sameScope.find((rule) => names.includes(rule.file));

    const isCopy = sameScope.some(
      (rule) =>
        rule.body === body &&
        (activation.when === 'paths' || rule.description === activation.description) &&
        checks.every(({ source }) => rule.checks.some((theirs) => theirs.source === source)),
    );
    const { text, dropped } = standsAlone(source, checks)
      ? { text: isCopy ? '' : body, dropped: Number(isCopy) }
      : mergeInto(target?.body ?? '', body, saidIn(scope));
    if (text === '') return { file, repeats: dropped };

    if (!target) {
      target = { ...activation, file: freeName(names, taken), body: '', checks };
      targets.push(target);
    }
    target.body = text;
    return { file, rule: target.file, repeats: dropped };
  });

  for (const target of targets) {
    if (existing.some((rule) => rule.file === target.file && rule.body === target.body)) continue;
    const source = draft.read(target.file);
    const header = source === undefined ? undefined : splitRule(source, target.file).headerText;
    draft.write(
      target.file,
      header === undefined ? newRuleText(target) : inStyleOf(source, `${header}${header && '\n'}${target.body}\n`),
    );
  }
  for (const { file } of sources) vacate(project, draft.real(file));
  return adopted;
}

/** An always-on rule needs no frontmatter, and Biome would take a lone `when: always` for a heading. */
function newRuleText(rule: Target): string {
  const needsHeader = rule.when !== 'always' || rule.paths.length > 0 || rule.description || rule.hosts || rule.native;
  const isPlain = !needsHeader && rule.checks.length === 0 && !/^\s*---/.test(rule.body);
  return isPlain ? `${rule.body}\n` : formatRule(rule, { ...splitRule('', rule.file), fields: rule.checks });
}

/** Names for the rule, the best first. */
function namesFor({ file, folder, forms: [form], owners: [host] }: Source): string[] {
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

/** Takes a person's text out of a file, and leaves the block if it has one. */
function vacate({ draft, originals, manifest }: Project, file: string): void {
  const text = draft.read(file) ?? '';
  const block = findBlock(text, file);
  const owned = manifest.blocks[file];
  const own = handWritten(text, file, owned?.separator);
  const earlier = originals.files[file];
  originals.files[file] =
    earlier === undefined ? own : `${earlier}${earlier.endsWith('\n') ? '' : '\n'}${own.replace('\uFEFF', '')}`;
  if (owned) owned.separator = undefined;
  draft.write(
    file,
    block && inStyleOf(text, plainText(text.slice(block.before.length, text.length - block.after.length))),
  );
}
