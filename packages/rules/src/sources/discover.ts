// Finds the instruction files that people keep, whichever host they were written for.
import { isAbsolute, join } from 'node:path';
import {
  type AdoptedFiles,
  collecting,
  KeelsonError,
  layout,
  mergeConflict,
  type Problem,
  plainText,
  type Rule,
  statOf,
} from '@keelson/core';
import type { Draft } from '../draft.ts';
import { splitRule, trimBody, withoutFences } from '../frontmatter.ts';
import type { Host } from '../model/hosts.ts';
import { ALWAYS, within } from '../model/scope.ts';
import { statementsIn } from '../model/statements.ts';
import type { Found, View } from '../model/view.ts';
import { bannerIn, type Compiler, foreignBlockIn, withoutToolContext } from './others.ts';

/** An instruction file where the team keeps it. It is a rule whose name is its path. */
export interface Source extends Rule, Found {
  /** The ways in which hosts claim it. The first says how it is read. */
  forms: [AdoptedFiles, ...AdoptedFiles[]];
  /** The ids of the hosts that claim it. */
  owners: string[];
  /** Whether it is meant for every host, as AGENTS.md is. */
  isGeneral: boolean;
  /** The tool that writes it, or the banner that says so. */
  generator?: string;
  /** The marker of a part that another tool writes. */
  foreignBlock?: string;
}

export interface Discovery {
  sources: Source[];
  /** Files that a host reads and that are not the team's rules. */
  skipped: Problem[];
  /** Files that cannot be read. */
  faults: Problem[];
}

type Claim = Pick<Source, 'file' | 'folder' | 'forms' | 'owners'>;

// Instructions in these folders belong to someone else's project, or are data.
const NOT_OURS = new Set([
  ...['node_modules', 'bower_components', 'vendor', 'vendored', 'vendors', 'extern', 'external', 'pods'],
  ...['third_party', 'third-party', 'thirdparty', '3rdparty', '3rd_party', '3rd-party', 'site-packages', 'venv'],
  ...['fixtures', '__fixtures__', 'testdata', 'template', 'templates'],
]);

export function reasonToSkip(draft: Draft, { file, folder }: Found): string | undefined {
  const parts = folder === '' ? [] : folder.toLowerCase().split('/');
  if (parts.some((part) => NOT_OURS.has(part))) return 'it is in a folder of vendored code or data';
  if (parts.some((part) => part.startsWith('.') && part !== '.github')) return "it is in a tool's hidden folder";
  const folders = parts.map((_, index) => folder.split('/', index + 1).join('/'));
  if (folders.some((each) => statOf(join(draft.root, each, layout.config))))
    return 'it is in a Keelson project of its own';
  return isAbsolute(draft.real(file)) ? 'it is a link to a file outside the project' : undefined;
}

/** Two hosts' claims on one file as one. The shared form says how it is read, or else one that knows its frontmatter. */
function joined(earlier: Claim, later: Claim): Claim {
  const [form, rival] = [later.forms[0], earlier.forms[0]];
  const isLaterFirst = form.shared || (form.activation && !rival.shared && !rival.activation);
  const [first, second] = isLaterFirst ? [later, earlier] : [earlier, later];
  return { ...first, forms: [...first.forms, ...second.forms], owners: [...first.owners, ...second.owners] };
}

/** One claim for each real file and folder, so that a link and its target are one source. */
function claimsIn(view: View, hosts: readonly Host[]): Claim[] {
  const claims = new Map<string, Claim>();
  for (const { id, instructions } of hosts) {
    for (const form of instructions.adopts) {
      for (const { file, folder } of view.find(form.glob, form.nested)) {
        const key = `${folder}\n${view.real(file)}`;
        const claim: Claim = { file, folder, forms: [form], owners: [id] };
        const earlier = claims.get(key);
        claims.set(key, earlier ? joined(earlier, claim) : claim);
      }
    }
  }
  // A host may claim a folder that is inside another host's, as `.claude/CLAUDE.md` is also a nested CLAUDE.md.
  const atRoot = new Set([...claims.values()].filter(({ folder }) => folder === '').map(({ file }) => file));
  return [...claims.values()].filter(({ file, folder }) => folder === '' || !atRoot.has(file));
}

export function parseSource<C extends Pick<Claim, 'file' | 'folder' | 'forms'>>(claim: C, source: string): C & Rule {
  const { file, folder, forms } = claim;
  const text = plainText(source);
  const conflict = mergeConflict(withoutFences(text), file);
  if (conflict) throw new KeelsonError(conflict);
  const parts = forms[0].activation && splitRule(text, file);
  const activation = (parts && forms[0].activation?.(parts.header)) ?? ALWAYS;
  return { ...claim, ...within(folder, activation), name: file, body: trimBody(parts?.body ?? text) };
}

export function discover(draft: Draft, view: View, hosts: readonly Host[], compilers: readonly Compiler[]): Discovery {
  const [skipped, faults]: [Problem[], Problem[]] = [[], []];
  function sourceOf(claim: Claim): Source[] {
    const { file, forms } = claim;
    // The view shows a file that cannot be read as empty, and this says why.
    draft.read(file);
    const source = parseSource(claim, view.read(file) ?? '');
    if (statementsIn(withoutToolContext(source.body)).length === 0) {
      if (forms[0].activation && source.body === '')
        skipped.push({ file, line: 1, message: 'This rule is empty, so it was not adopted.' });
      return [];
    }
    const generator = compilers.find(({ writes }) => writes(file))?.name ?? bannerIn(source.body);
    return [{ ...source, isGeneral: forms[0].shared === true, generator, foreignBlock: foreignBlockIn(source.body) }];
  }
  const sources = claimsIn(view, hosts).flatMap((claim) => {
    const reason = reasonToSkip(draft, claim);
    if (reason)
      skipped.push({ file: claim.file, message: `Not adopted or passed on to other hosts, because ${reason}.` });
    return reason ? [] : (collecting(faults, () => sourceOf(claim)) ?? []);
  });
  return { sources: sources.sort(mostGeneralFirst), skipped, faults };
}

function generality({ isGeneral, forms }: Source): number {
  if (isGeneral) return 0;
  if (forms[0].activation) return 3;
  return forms[0].nested ? 1 : 2;
}

function mostGeneralFirst(a: Source, b: Source): number {
  return generality(a) - generality(b) || a.folder.length - b.folder.length || (a.file < b.file ? -1 : 1);
}
