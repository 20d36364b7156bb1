// Thresholds of a project's own making, known by their names: `MAX_WARNINGS = 0`, `min_accuracy: 0.9`.
import type { ChangedFile, Finding } from '@keelson/change';
import { roleOf } from '../paths.ts';
import { oneOf } from './entry.ts';
import { lineOfWords } from './formats.ts';
import { sourceOf } from './sources.ts';
import { holdsTasks } from './tasks.ts';

interface Bound {
  name: string;
  value: number;
}

const NAMED_NUMBER = /^(?:export )?["']?([\w.-]{1,80})["']? {0,40}(?:[:?]?=|:) {0,40}["']?(\d+(?:\.\d+)?)%?["']?,?$/;
const isFloor = oneOf('min minimum required');
const isCeiling = oneOf('max maximum allowed budget tolerance');
const isAboutQuality = oneOf(`coverage cov accuracy score precision recall issues warnings error errors failures
  violations findings complexity tolerance`);
const namesACheck = oneOf('gate gates quality threshold thresholds budget budgets coverage lint check checks ci');

const wordsIn = (name: string): string[] => name.split(/[\W_]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());

function boundsIn(text: string): Bound[] {
  return text.split('\n').flatMap((line) => {
    const [, name, value] = NAMED_NUMBER.exec(line.trim()) ?? [];
    return name ? { name, value: Number(value) } : [];
  });
}

/** Positive if the new value asks for more, negative if for less, and zero if the name does not say. */
function tightening({ name, value }: Bound, now: number): number {
  const words = wordsIn(name);
  return (now - value) * (Number(words.some(isFloor)) - Number(words.some(isCeiling)));
}

/** Whether the line sets a bound that the text has made tighter. */
export function isTightenedIn(text: string, line: string): boolean {
  const [old] = boundsIn(line);
  if (!old) return false;
  const heirs = boundsIn(text).filter(({ name }) => name === old.name);
  return heirs.length > 0 && heirs.every(({ value }) => tightening(old, value) > 0);
}

/** A product has limits of its own, so only the files that serve its checks are read. */
function servesChecks(path: string): boolean {
  // A tool's settings and shell scripts have readers of their own.
  if (sourceOf(path) || path.endsWith('.sh')) return false;
  const isNamedSo = roleOf(path) === 'other' && wordsIn(path).some(namesACheck);
  return holdsTasks(path) || isNamedSo || (roleOf(path) === 'fixture' && /\.(properties|ini|cfg|env)$/.test(path));
}

export function loosenedBounds({ path, before = '', after = '' }: ChangedFile): Finding[] {
  if (!servesChecks(path)) return [];
  // Of several bounds with one name, the last is compared.
  const valuesIn = (text: string) => new Map(boundsIn(text).map(({ name, value }) => [name, value]));
  const now = valuesIn(after);
  return [...valuesIn(before)].flatMap(([name, value]) => {
    const next = now.get(name) ?? value;
    if (tightening({ name, value }, next) >= 0 || !wordsIn(name).some(isAboutQuality)) return [];
    const message = `A threshold is weaker: \`${name}\` went from ${value} to ${next}.`;
    return { file: path, line: lineOfWords(after, [name]), message };
  });
}
