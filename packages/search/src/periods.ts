// The time that a question is about.

export interface Period {
  from: number;
  to: number;
  /** The words that named it. */
  words: string;
}

const DAY_MS = 86_400_000;
const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(${MONTHS.join('|')}|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b\\.?`;
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?\\b';
const YEAR = '((?:19|20)\\d\\d)\\b';
const SPANS: Record<string, number> = { day: 1, week: 7, month: 30, year: 365 };

const monthOf = (name: string) => MONTHS.findIndex((month) => month.startsWith(name.slice(0, 3)));

function calendar(year: number, month?: number, day?: number): [number, number] {
  if (month === undefined) return [Date.UTC(year, 0), Date.UTC(year + 1, 0)];
  return day
    ? [Date.UTC(year, month, day), Date.UTC(year, month, day + 1)]
    : [Date.UTC(year, month), Date.UTC(year, month + 1)];
}

/** `years` are those that the documents span, for a date that names none. */
export function periodsIn(query: string, now: number, years: () => number[]): Period[] {
  let rest = query.toLowerCase();
  const periods: Period[] = [];
  function take(pattern: string, read: (...parts: string[]) => [number, number][]): void {
    rest = rest.replace(new RegExp(`\\b${pattern}`, 'g'), (words, ...parts) => {
      periods.push(...read(...parts).map(([from, to]) => ({ from, to, words })));
      return ' ';
    });
  }
  const named = (month: string, day?: string, year?: string) =>
    (year ? [Number(year)] : years()).map((each) => calendar(each, monthOf(month), Number(day)));
  const today = now - (now % DAY_MS);
  const ago = (from: number, to: number): [number, number][] => [[today - from * DAY_MS, today - to * DAY_MS]];

  take(`${YEAR}[-/](0?[1-9]|1[0-2])\\b(?:[-/](\\d\\d?)\\b)?`, (year, month, day) => [
    calendar(Number(year), Number(month) - 1, Number(day)),
  ]);
  take('(\\d{4})年(\\d\\d?)月(?:(\\d\\d?)日)?', (year, month, day) => [
    calendar(Number(year), Number(month) - 1, Number(day)),
  ]);
  take(`${DAY} (?:of )?${MONTH}(?:,? ?${YEAR})?`, (day, month, year) => named(month, day, year));
  take(`${MONTH} ${DAY}(?:,? ?${YEAR})?`, (month, day, year) => named(month, day, year));
  take(`${MONTH},? (?:of )?${YEAR}`, (month, year) => named(month, undefined, year));
  // Alone, "may" and "march" are as often verbs, and a number is as often a port.
  take(`(?:in|of|during|last|early|late|mid)[ -]${MONTH}`, (month) => named(month));
  take(`(?:in|of|during) ${YEAR}`, (year) => [calendar(Number(year))]);
  take('(today|yesterday)\\b', (day) => (day === 'today' ? ago(0, -1) : ago(1, 0)));
  take('(last|this|past) (week|month|year)\\b', (which, unit) => {
    const span = SPANS[unit] ?? 0;
    return which === 'last' ? ago(2 * span, Math.min(1, span / 7)) : ago(span, -1);
  });
  take('(\\d{1,3}) (day|week|month|year)s? ago\\b', (amount, unit) => {
    const span = SPANS[unit] ?? 0;
    return ago((Number(amount) + 0.5) * span, (Number(amount) - 1) * span);
  });
  return periods;
}

/** 1 inside a period, fading after it, because things are written down a little after they happen. */
export function closenessTo(periods: readonly Period[], time: number): number {
  const each = periods.map(({ from, to }) =>
    time < from ? 0.5 ** ((from - time) / DAY_MS) : 0.5 ** (Math.max(0, time - to) / (4 * DAY_MS)),
  );
  return Math.max(0, ...each);
}
