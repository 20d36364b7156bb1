import { kindOf, type Language, lineOf, type SyntaxNode, treeOf } from '@keelson/syntax';
import { modestTreeOf } from '../limits.ts';
import { COMMON } from './common.ts';
import { DIALECTS } from './dialects.ts';
import type { Reader, Rule } from './reader.ts';
import { NOTHING, type Term, term } from './term.ts';

/** Deeper code is taken as its text, so that no walk over it runs out of stack. */
const MAX_DEPTH = 150;

/** The type in Vitest's `importOriginal<typeof import('./a')>()`, which would leave its file unparsable. */
const UNKNOWN_TO_GRAMMAR = /<typeof import\([^()\n]{1,200}\)>(?=\()/g;

const tables = new Map<Language, Map<string, Rule>>();

function rulesOf(language: Language): Map<string, Rule> {
  const rows = () => [...Object.entries(COMMON), ...Object.entries(DIALECTS[language])];
  const table =
    tables.get(language) ??
    new Map(rows().flatMap(([kinds, rule]) => kinds.split(' ').map((kind) => [kind, rule] as const)));
  tables.set(language, table);
  return table;
}

function readerOf(file: string, language: Language, root: SyntaxNode, offset: number): Reader {
  const rules = rulesOf(language);
  let depth = 0;

  function convert(node: SyntaxNode, kind: string): Term {
    if (depth > MAX_DEPTH) return term('other', node.text());
    const rule = rules.get(kind);
    if (rule) return rule(node, read);
    const parts = read.all(node);
    return term('other', parts.length > 0 ? kind : node.text(), parts);
  }

  function placed(node: SyntaxNode, kind: string): Term {
    depth += 1;
    const made = convert(node, kind);
    depth -= 1;
    if (made !== NOTHING) made.place ??= { file, node, offset };
    return made;
  }

  const read: Reader = {
    language,
    root,
    one: (node) => (node ? placed(node, kindOf(node)) : NOTHING),
    // Asks the parser a third as much as `partsOf` would, and this is where the time goes.
    all: (node) =>
      (node?.namedChildren() ?? []).flatMap((child) => {
        const kind = kindOf(child);
        return kind.endsWith('comment') ? [] : placed(child, kind);
      }),
    apart(text, node) {
      const piece = treeOf(file, text);
      return readerOf(file, language, piece, offset + lineOf(node) - 1).all(piece);
    },
  };
  return read;
}

export interface Parsed {
  /** A block of the file's statements. */
  top: Term;
  /** How many places the grammar could not make sense of. */
  errors(): number;
}

export function parse(file: string, text: string, language: Language): Parsed {
  const root = modestTreeOf(file, text.replace(UNKNOWN_TO_GRAMMAR, ''));
  const top = readerOf(file, language, root, 0).one(root);
  return { top, errors: () => root.findAll({ rule: { kind: 'ERROR' } }).length };
}
