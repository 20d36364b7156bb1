// The functions, classes and other named things that a file declares.
import type { Language } from './languages.ts';
import { scan } from './scan.ts';
import { bracedIn, withOverloads } from './symbols/braced.ts';
import type { Found } from './symbols/found.ts';
import { indentedIn } from './symbols/indented.ts';
import { lineFinder } from './tokens.ts';

/** A name such as `Class.method`, and its lines with its decorators. */
export interface Declaration {
  name: string;
  from: number;
  to: number;
}

export const lastName = (name: string) => name.slice(name.lastIndexOf('.') + 1);

function foundIn(text: string, language: Language): Found[] {
  const { syntax, declarations, layOut } = language;
  const items = (syntax && declarations && scan(text, syntax)?.items) || [];
  if (layOut) return indentedIn(layOut(items, text));
  return syntax?.script ? withOverloads(bracedIn(items, language)) : bracedIn(items, language);
}

export function declarationsOf(text: string, language: Language): Declaration[] {
  const lineAt = lineFinder(text);
  return foundIn(text, language).map(({ name, at, end }) => ({ name, from: lineAt(at), to: lineAt(end - 1) }));
}
