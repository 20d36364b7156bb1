// The checks of a project, read from its rule files as they are now.
import { posix } from 'node:path';
import { type Activation, collecting, type Header, type Problem, plainText, splitFrontmatter } from '@keelson/core';
import { type Draft, openDraft } from '../draft.ts';
import { splitRule } from '../frontmatter.ts';
import { ALWAYS, within } from '../model/scope.ts';
import type { Found } from '../model/view.ts';
import { isKeelsonRule } from '../rule-files.ts';
import { parseRule } from '../source.ts';
import { reasonToSkip } from '../sources/discover.ts';
import { type Entry, entriesIn } from './entries.ts';
import { isRuleFile, ruleFilesFor } from './places.ts';
import { quoteOf } from './quote.ts';

/** One entry under a rule's `check`. */
export interface RuleCheck extends Entry {
  /** The name of its rule. */
  rule: string;
  /** The rule's source, which `line` is in. */
  file: string;
  /** The globs that it covers. With none, it covers every file. */
  paths: string[];
  /** What the rule says, on one line. */
  quote: string;
  /** No exception of the guard's lifts it. */
  required?: boolean;
}

export interface FoundChecks {
  checks: RuleCheck[];
  /** The entries and files that could not be read. */
  problems: Problem[];
}

/** Whether the frontmatter has a key like "check". Most files have none, and are read no further. */
export function mentionsChecks(text: string): boolean {
  const { header, unclosed } = splitFrontmatter(plainText(text));
  return /^[ \t]*["']?c[hecks]{2,6}["']?[ \t]*:/im.test(unclosed ? text : (header ?? ''));
}

function scopeOf(header: Header): Activation {
  const isAlways = header.flag('alwaysApply') || header.text('trigger')?.toLowerCase() === 'always_on';
  const paths = isAlways ? [] : ['paths', 'globs', 'applyTo'].flatMap(header.list);
  return paths.length > 0 ? { when: 'paths', paths } : ALWAYS;
}

function checksOf(text: string, { file, folder }: Found, problems: Problem[]): RuleCheck[] {
  const parts = splitRule(text, file);
  const entries = entriesIn(parts, file, problems);
  const { name, paths } = isKeelsonRule(file)
    ? parseRule(text, file)
    : { name: posix.basename(file).replace(/(\.instructions)?\.mdc?$/, ''), ...within(folder, scopeOf(parts.header)) };
  const says = parts.body || (parts.header.text('description') ?? name);
  const required = isKeelsonRule(file) && parts.header.flag('required') && { required: true };
  return entries.map((entry) => ({
    rule: name,
    file,
    ...entry,
    paths,
    quote: quoteOf(says, entry.pattern),
    ...required,
  }));
}

/** The sound checks in one version of a file. None if it is no rule file. */
export function checksIn(file: string, text = ''): RuleCheck[] {
  const folder = file.slice(0, Math.max(0, file.search(/(^|\/)\.[^/]+\/(rules|instructions)\//i)));
  return (isRuleFile(file) && mentionsChecks(text) && collecting([], () => checksOf(text, { file, folder }, []))) || [];
}

export function checksAmong(draft: Draft, sources: readonly Found[]): FoundChecks {
  const problems: Problem[] = [];
  const seen = new Set<string>();
  const checks = sources.flatMap((source) => {
    // A link and its target are one rule.
    const key = `${source.folder}\n${draft.real(source.file)}`;
    const isOwn = isKeelsonRule(source.file);
    if (seen.has(key) || (!isOwn && reasonToSkip(draft, source))) return [];
    seen.add(key);
    // `sync` warns of a host's file that is not text, and carries on, as the host does.
    const text = collecting(isOwn ? problems : [], () => draft.read(source.file)) ?? '';
    return (mentionsChecks(text) && collecting(problems, () => checksOf(text, source, problems))) || [];
  });
  return { checks, problems };
}

/** The checks of the rules at the project's root, and of those in the folders above `files`. Nothing is surveyed. */
export function readChecks(root: string, files: readonly string[] = []): FoundChecks {
  const draft = openDraft(root);
  return checksAmong(draft, ruleFilesFor(draft, files));
}
