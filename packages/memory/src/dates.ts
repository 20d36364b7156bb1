const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const ZONED = /(z|utc|gmt|\d ?[+-]\d\d:?\d\d)\)?$/i;

/** A date as people write it, in ISO form. Undefined if it is no date, or could be two, as 03/04/2026 could. */
export function parseDate(written: string): string | undefined {
  let text = written.trim().replace(/(?<=\d)(st|nd|rd|th)\b/i, '');
  const [, one = '', two = '', year, time = ''] = /^(\d{1,2})[./-](\d{1,2})[./-](\d{4})(.*)$/.exec(text) ?? [];
  if (year) {
    if (Number(one) <= 12 && Number(two) <= 12 && Number(one) !== Number(two)) return undefined;
    text = `${year}-${Number(one) > 12 ? `${two}-${one}` : `${one}-${two}`}${time}`;
  }
  const [, y, month = '', day = '', rest = ''] =
    /^(\d{4})[./年-]?(\d{1,2})[./月-]?(\d{1,2})日?(?:[T ]+(.*))?$/i.exec(text) ?? [];
  if (y) text = `${y}-${month.padStart(2, '0')}-${day.padStart(2, '0')} ${rest}`.trim();
  else if (!MONTH.test(text) || !/\d{4}/.test(text)) return undefined;
  // With no zone it is UTC, so that every machine reads the same moment.
  const date = new Date(
    text.includes(':') && ZONED.test(text) ? text : `${text}${text.includes(':') ? '' : ' 00:00'} UTC`,
  );
  const rolledOver = y && Number(day) > new Date(Date.UTC(Number(y), Number(month), 0)).getUTCDate();
  return Number.isNaN(date.getTime()) || rolledOver ? undefined : date.toISOString().replace('.000Z', 'Z');
}
