// Stated versions that the manifests contradict.
import { inOrder } from '../patterns.ts';
import type { Mention } from './mentions.ts';
import type { Repository } from './repository.ts';
import type { Page, Suspect } from './suspect.ts';

const VERB = /\b(?:requires?|needs?|uses?|built (?:with|on)|runs? on|are on)(?: at least)? /;
const NAME = /([A-Za-z@][\w@/.-]*?)(?:\.js)?(?: version)?[ @]/;
const VERSION = /(?:>= ?)?v?(\d+)(?:\.(\d+))?\b/;
/** As in "requires Node.js 18" or "built with react@17.0". */
const STATEMENT = inOrder([VERB, NAME, VERSION], 'gi');
/** Earlier in the sentence, these make it a statement about some other case or release. */
const QUALIFIED = /\b(if|when|for|before|older|previous\w*|until|not|v?\d+\.\w+)\b[^.]*$/i;
const OR_LATER = /^(\.\d+)?(\+| or | and )/;
const ONE_MAJOR = /^[~^]?(\d+)[\d.]*$/;

function isOlder(major: number, minor: string | undefined, least: string): boolean {
  const [leastMajor = 0, leastMinor = 0] = least.split('.').map(Number);
  if (major !== leastMajor) return major < leastMajor;
  return minor !== undefined && Number(minor) < leastMinor;
}

function excludes(range: string, major: number): boolean {
  const allowed = ONE_MAJOR.exec(range)?.[1];
  return allowed !== undefined && Number(allowed) !== major;
}

/** What the manifest asks for, if the statement contradicts it. */
function correctionOf(statement: RegExpExecArray, { runtimes, versions }: Repository): string | undefined {
  const [claim, written = '', major, minor] = statement;
  const name = written.toLowerCase();
  const least = Object.hasOwn(runtimes, name) ? runtimes[name] : undefined;
  if (least) return isOlder(Number(major), minor, least) ? `${least} or later` : undefined;
  const after = statement.input.slice(statement.index + claim.length);
  const isLowerBound = /requires?|needs?/i.test(claim) || OR_LATER.test(after);
  const ranges = versions.get(name) ?? [];
  return !isLowerBound && ranges.every((range) => excludes(range, Number(major))) ? ranges[0] : undefined;
}

export function versionSuspects({ text }: Mention, { repository }: Page): Suspect[] {
  return [...text.matchAll(STATEMENT)].flatMap((statement): Suspect[] => {
    if (QUALIFIED.test(text.slice(0, statement.index))) return [];
    const correction = correctionOf(statement, repository);
    return correction
      ? [{ kind: 'version', claim: statement[0], message: `The manifest asks for ${correction}.` }]
      : [];
  });
}
