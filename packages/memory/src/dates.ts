const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const ZONED = /(z|utc|gmt|\d ?[+-]\d\d:?\d\d)\)?$/i;
const YEAR_LAST = /^(\d{1,2})[./-](\d{1,2})[./-](\d{4})(.*)$/;
const YEAR_FIRST = /^(\d{4})[./年-]?(\d{1,2})[./月-]?(\d{1,2})日?(?:[T ]+(.*))?$/i;

/** Turns 25/03/2026 or 03/25/2026 round. Undefined if either number could be the month. */
function withYearFirst(text: string): string | undefined {
  const [, one = '', two = '', year, time = ''] = YEAR_LAST.exec(text) ?? [];
  if (!year) return text;
  if (Number(one) > 12) return `${year}-${two}-${one}${time}`;
  return Number(two) > 12 || Number(one) === Number(two) ? `${year}-${one}-${two}${time}` : undefined;
}

/** The text in a form that `Date` reads. It would roll 30 February over into March, so that is refused here. */
function readableForm(text: string): string | undefined {
  const [, year, month = '', day = '', time = ''] = YEAR_FIRST.exec(text) ?? [];
  if (!year) return MONTH.test(text) && /\d{4}/.test(text) ? text : undefined;
  const lastDay = new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate();
  if (Number(day) > lastDay) return undefined;
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')} ${time}`.trim();
}

/** With no zone it is UTC, so that every machine reads the same moment. */
function withZone(text: string): string {
  if (!text.includes(':')) return `${text} 00:00 UTC`;
  return ZONED.test(text) ? text : `${text} UTC`;
}

/** A date as people write it, in ISO form. Undefined if it is no date, or could be two, as 03/04/2026 could. */
export function parseDate(written: string): string | undefined {
  const ordered = withYearFirst(written.trim().replace(/(?<=\d)(st|nd|rd|th)\b/i, ''));
  const text = ordered && readableForm(ordered);
  if (!text) return undefined;
  const date = new Date(withZone(text));
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().replace('.000Z', 'Z');
}
