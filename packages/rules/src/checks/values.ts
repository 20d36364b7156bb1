// The value of one entry. Patterns are full of YAML's own signs, so one that YAML would read as something other than
// what was typed is refused, with the spelling that works. Hosts read the same frontmatter as YAML.
import { KeelsonError, type Problem } from '@keelson/core';
import { parseDocument } from 'yaml';
import { splitGlobs } from '../frontmatter.ts';
import type { CheckKind } from './entries.ts';

// A comment needs a space after its `#`, which keeps "ticket #12" whole.
const COMMENT = /(^|\s)#(?=\s|$).*$/gm;
const QUOTED = /^(?:"(.*)"|'(.*)'|`(.*)`|[“„‘](.*)[”“’])$/s;
/** What double quotes make of `\b`, `\a`, `\e`, `\f`, `\v` and `\0`. */
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r]/u;

/** Undefined where YAML has an objection. */
export function yamlValue(source: string): unknown {
  const document = parseDocument(`value: ${source}`, { schema: 'failsafe' });
  if (document.errors.length + document.warnings.length > 0) return undefined;
  try {
    return document.toJS().value;
  } catch {
    // A leading `*` names an anchor.
    return undefined;
  }
}

/** The patterns in a value that YAML has read. Undefined unless it is one text or a list of them. */
export function textsOf(value: unknown): string[] | undefined {
  const items = [value].flat();
  const isText = (item: unknown): item is string => typeof item === 'string' && !CONTROL_CHARACTER.test(item);
  return items.length > 0 && items.every(isText) ? items : undefined;
}

function refusal(kind: CheckKind, typed: string, place: Pick<Problem, 'file' | 'line'>): KeelsonError {
  const meant = (QUOTED.exec(typed)?.slice(1).join('') ?? typed).replaceAll("'", "''");
  const message = typed.startsWith('"')
    ? 'YAML gives backslashes and quotes a meaning of its own inside double quotes.'
    : 'YAML would not read this pattern as it is written.';
  return new KeelsonError({ ...place, message, remedy: `Put it in single quotes: ${kind}: '${meant}'` });
}

/** Hosts have taught people to leave a glob such as *.md unquoted. */
function bareGlobs(typed: string): string[] | undefined {
  if (typed === '' || /^["'`“„‘>|]/.test(typed)) return undefined;
  return splitGlobs(/^\[(.*)\]$/.exec(typed)?.[1] ?? typed.replace(/(^|\s)- /g, ','));
}

/** In an expression, [abc] is a class of characters. */
const isList = (kind: CheckKind, typed: string) =>
  /^(- |\[\s*["'])/.test(typed) || (kind === 'command' && typed.startsWith('['));

/** `source` is all that follows the colon. A list gives several patterns. */
export function patternsIn(kind: CheckKind, source: string, place: Pick<Problem, 'file' | 'line'>): string[] {
  const lines = source.replace(COMMENT, '').split('\n');
  const typed = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
  const globs = kind === 'with' && bareGlobs(typed);
  if (globs) return globs.length > 0 ? globs : [''];

  const texts = textsOf(yamlValue(source));
  if (texts && /^[>|][-+\d]*( |$)/.test(typed)) return texts.map((text) => text.trim());
  if (texts && (isList(kind, typed) || /^["']/.test(typed))) return texts;
  if (texts?.[0] === typed && !QUOTED.test(typed)) return texts;
  throw refusal(kind, typed, place);
}
