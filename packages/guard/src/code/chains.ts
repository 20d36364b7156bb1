// Takes apart expressions such as `db.table(§0).where(x).delete()`, in code that has no strings or comments left.

/** A name, with its arguments if it is called. An index, a list and brackets around an expression are named `[]`. */
export interface Link {
  name: string;
  args?: string[];
}

/** No more than this is read of one expression. */
const MAX_LENGTH = 2000;

const depthChange = (character: string) => Number('([{'.includes(character)) - Number(')]}'.includes(character));

/** Where the bracket at `start` is closed, or else `limit`. */
export function closingOf(text: string, start: number, limit = Math.min(text.length, start + MAX_LENGTH)): number {
  let depth = 0;
  for (let at = start; at < limit; at += 1) {
    depth += depthChange(text.charAt(at));
    if (depth === 0) return at;
  }
  return limit;
}

/** Splits at each `separator` that is outside all brackets. */
export function splitOutside(text: string, separator: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at = text.includes(separator) ? 0 : text.length; at < text.length; at += 1) {
    if (depthChange(text.charAt(at)) > 0) at = closingOf(text, at);
    else if (at >= from && text.startsWith(separator, at)) {
      parts.push(text.slice(from, at).trim());
      from = at + separator.length;
    }
  }
  return [...parts, text.slice(from).trim()];
}

export const itemsIn = (text: string): string[] => splitOutside(text, ',').filter(Boolean);

/** The text from `start` to the end of its statement, or of the brackets that it is in. */
export function expressionAt(text: string, start: number): string {
  const limit = Math.min(text.length, start + MAX_LENGTH);
  let at = start;
  for (; at < limit; at += 1) {
    const character = text.charAt(at);
    const endsLine = character === '\n' && !/^\s*\./.test(text.slice(at, at + 40));
    if (endsLine || character === ';' || depthChange(character) < 0) break;
    if (depthChange(character) > 0) at = closingOf(text, at, limit);
  }
  return text.slice(start, at).trim();
}

/** The links at the start of `text`, and what is left after them. */
export function readChain(text: string): { links: Link[]; rest: string } {
  const links: Link[] = [];
  let rest = text.replace(/^\s*(?:(?:await|new|my)\s+|\*+|\.\.\.)*/, '');
  for (let expectsName = true; ; expectsName = false) {
    const [written, name] = (expectsName ? /^([\w$@§\\:]+[!?]?)/ : /^\s*\.\s*([\w$]+[!?]?)/).exec(rest) ?? [];
    const last = links.at(-1);
    if (written && name) {
      links.push({ name });
      rest = rest.slice(written.length);
    } else if (/^[([{]/.test(rest)) {
      const end = closingOf(rest, 0);
      const args = itemsIn(rest.slice(1, end));
      if (last && !last.args && rest.startsWith('(')) last.args = args;
      else links.push({ name: '[]', args });
      rest = rest.slice(end + 1);
    } else return { links, rest: rest.trim() };
  }
}

/** The chain that ends just before `end`. */
export function chainBefore(text: string, end: number): string {
  const limit = Math.max(end - MAX_LENGTH, 0);
  let depth = 0;
  let at = end;
  for (; at > limit; at -= 1) {
    const character = text.charAt(at - 1);
    depth -= depthChange(character);
    const leadsToDot = /\s/.test(character) && /^\s*(\.|$)/.test(text.slice(at, Math.min(at + 40, end)));
    const endsBlock = depth === 1 && character === '}';
    if (depth < 0 || endsBlock || (depth === 0 && !leadsToDot && !/[\w$@§.!?\\([]/.test(character))) break;
  }
  return text.slice(at, end).trim().replace(/^!+/, '');
}

/** The value of a named argument, or of a field in an argument: `name=x`, `{name: x}` or `:name => x`. */
export function namedIn(args: readonly string[], names: RegExp): string | undefined {
  const fields = args.flatMap((arg) => (arg.startsWith('{') ? itemsIn(arg.slice(1, -1)) : [arg]));
  for (const field of fields) {
    const [, name = '', value] = /^:?(\w+)\s*(?:(?:=>|=|:)\s*(.*))?$/s.exec(field) ?? [];
    if (names.test(name) && (value !== undefined || !args.includes(field))) return value ?? name;
  }
  return undefined;
}

export const isNamed = (arg: string): boolean => /^(\{|\*\*|:?\w+\s*(=(?!=)|:))/.test(arg);
