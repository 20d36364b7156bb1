// The marked block in a host's root file. Each section carries its own hash, so a hand edit can be traced to a rule.
import { KeelsonError, layout, lineAt, lineEndingOf, mergeConflict, plainText, type Rule } from '@keelson/core';
import { trimBody, withoutFences } from './frontmatter.ts';
import { contentHash } from './manifest.ts';

export interface Section {
  /** `contract`, `index`, `digest` or `rule <name>`. */
  id: string;
  text: string;
}

export interface FoundSection extends Section {
  hash: string;
  line: number;
}

export interface FoundBlock {
  /** The exact text on either side. */
  before: string;
  after: string;
  line: number;
  sections: FoundSection[];
}

/** Left in an adopted file that a link points to, so that the link does not dangle. */
export const STUB = 'These instructions have moved to `.keelson/rules/`.\n';

const START = `<!-- keelson:start (generated from ${layout.rules}) -->`;
const END = '<!-- keelson:end -->';
const MAX_POINTERS = 12;

/** A line that every root file has, by which a test can count how often the rules arrive. */
export const CONTRACT_LINE = 'Never work around a refusal: ask the user.';

const CONTRACT = `## Keelson

\`keelson\` means \`node ${layout.launcher}\`, or its MCP tools.

- Start with \`keelson boot\`, unless its context has arrived.
- Search with \`keelson memory recall <query>\`. Keep what you learn with \`keelson memory add <text>\`.
- Before a destructive command, run \`keelson guard check -- <command>\`. ${CONTRACT_LINE}
- Follow the rules in \`${layout.rules}/\` whose \`paths\` match your files. Change rules there, then run \`keelson sync\`.
- Say "done" only after the checks pass.`;

export function sectionsFor(alwaysOn: readonly Rule[], pointedTo: readonly Rule[]): Section[] {
  const rules = alwaysOn.map((rule) => ({ id: `rule ${rule.name}`, text: rule.body }));
  const index = pointedTo.length > 0 ? [{ id: 'index', text: indexOf(pointedTo) }] : [];
  return [{ id: 'contract', text: CONTRACT }, ...index, ...rules];
}

// Requested rules come first, because in most hosts this list is their only way in.
function indexOf(rules: readonly Rule[]): string {
  const order = ['requested', 'paths', 'manual'];
  const sorted = rules.toSorted((a, b) => order.indexOf(a.when) - order.indexOf(b.when));
  const lines = sorted.slice(0, MAX_POINTERS).map(({ file, when, paths, description }) => {
    const scope = `for ${paths.map((glob) => `\`${glob}\``).join(', ')}`;
    return `- \`${file}\`: ${when === 'paths' ? scope : when === 'manual' ? 'only when the user names it' : description}`;
  });
  if (rules.length > MAX_POINTERS) lines.push(`- ${rules.length - MAX_POINTERS} more: \`keelson rules list\``);
  return `Read these only when they apply:\n\n${lines.join('\n')}`;
}

// A rule that quotes a marker gains a backslash there, and loses it again on the way back.
const quoteMarkers = (text: string) => text.replace(/^(<!-- keelson\\*):/gm, '$1\\:');
const unquoteMarkers = (text: string) => text.replace(/^(<!-- keelson\\*)\\:/gm, '$1:');

export function renderBlock(sections: readonly Section[]): string {
  const parts = sections.map(
    ({ id, text }) => `<!-- keelson:${id} ${contentHash(text)} -->\n\n${quoteMarkers(text)}\n\n`,
  );
  return `${START}\n${parts.join('')}${END}\n`;
}

export function findBlock(text: string, file: string): FoundBlock | undefined {
  const starts = [...text.matchAll(/(?<=^\uFEFF?)<!-- keelson:start\b.*-->/gm)];
  const ends = [...text.matchAll(/^<!-- keelson:end -->[ \t]*(\r?\n|$)/gm)];
  const [start, end] = [starts[0], ends[0]];
  if (!start && !end) return undefined;
  const conflict = mergeConflict(withoutFences(text), file);
  if (conflict) throw new KeelsonError(conflict);
  if (!start || !end || end.index < start.index || starts.length + ends.length > 2) {
    throw new KeelsonError({
      file,
      line: lineAt(text, (starts[1] ?? ends[1] ?? start ?? end)?.index ?? 0),
      message: "Keelson's block needs one start marker and one end marker.",
      remedy: 'Restore the file from git, or delete the whole block.',
    });
  }
  const line = lineAt(text, start.index);
  const inside = plainText(text.slice(start.index + start[0].length, end.index));
  const [stray = '', ...parts] = inside.split(/^<!-- keelson:(.+) ([0-9a-f]{8}) -->[ \t]*$/m);
  const sections: FoundSection[] = stray.trim() ? [{ id: 'stray', hash: '', text: trimBody(stray), line }] : [];
  for (let index = 0, at = line + lineAt(stray, stray.length) - 1; index < parts.length; index += 3) {
    const [id = '', hash = '', body = ''] = parts.slice(index, index + 3);
    sections.push({ id, hash, text: unquoteMarkers(trimBody(body)), line: at });
    at += lineAt(body, body.length) - 1;
  }
  return { before: text.slice(0, start.index), after: text.slice(end.index + end[0].length), line, sections };
}

/** What a person wrote in a file, which is all but the block. */
export function handWritten(text: string, file: string): string {
  const block = findBlock(text, file);
  return block ? block.before + block.after : plainText(text) === STUB ? '' : text;
}

/** What goes between hand-written text and a block that is added after it: enough for one blank line. */
export function separatorAfter(text: string): string {
  const plain = plainText(text);
  if (plain === '' || plain.endsWith('\n\n')) return '';
  return lineEndingOf(text).repeat(plain.endsWith('\n') ? 1 : 2);
}
