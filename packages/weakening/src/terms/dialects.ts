// The kinds of node that are particular to one grammar.
import { field, kindOf, type Language, partsOf, type SyntaxNode } from '@keelson/syntax';
import { readFunction, readMember } from './common.ts';
import { callTo, children, inner, lazily, type Reader, type Rule, type Rules, textOf } from './reader.ts';
import { NOTHING, part, type Term, term } from './term.ts';

const INLINE_SNAPSHOT = /(,\s*)@(?=r?#*")/;

const shorthand: Rule = (node) => term('pair', '', [term('name', node.text()), term('name', node.text())]);

const declarators: Rule = (node, read) => term('block', '', node.fieldChildren('declarator' as never).map(read.one));

/** The names of the fields of the struct that a Go table holds. */
function columnsOf(table: SyntaxNode | undefined, read: Reader): string[] {
  let type = field(table, 'element', 'value');
  if (type && kindOf(type) === 'type_identifier') {
    const named = { kind: 'type_spec', has: { field: 'name', regex: `^${type.text()}$` } };
    type = field(read.root.find({ rule: named }) ?? undefined, 'type');
  }
  if (!type || kindOf(type) !== 'struct_type') return [];
  return partsOf(partsOf(type)[0]).flatMap((column) =>
    column.fieldChildren('name' as never).map((name) => read.one(name).text),
  );
}

function withColumns(row: Term, columns: string[]): Term {
  if (row.kind === 'pair') return { ...row, parts: [part(row, 0), withColumns(part(row, 1), columns)] };
  if (row.kind !== 'list' || columns.length === 0) return row;
  const named = (cell: Term, index: number) => term('pair', '', [term('name', columns[index]), cell]);
  return { ...row, parts: row.parts.map((cell, index) => (cell.kind === 'pair' ? cell : named(cell, index))) };
}

const goLiteral: Rule = (node, read) =>
  lazily('list', '', () => {
    const columns = columnsOf(field(node, 'type'), read);
    return read.all(field(node, 'body')).map((row) => withColumns(row, columns));
  });

const goLoop: Rule = (node, read) => {
  const range = partsOf(node).find((clause) => kindOf(clause) === 'range_clause');
  const variables = term('list', 'keyed', read.all(field(range, 'left')));
  return term('loop', '', [variables, read.one(field(range, 'right')), read.one(field(node, 'body'))]);
};

/** The grammar leaves what a Rust macro is given as bare tokens, which are most often expressions. */
function macroArguments(node: SyntaxNode, read: Reader): readonly Term[] {
  const tokens = partsOf(node).at(-1);
  if (!tokens || kindOf(tokens) !== 'token_tree') return [];
  const parsed = read.apart(`[${tokens.text().slice(1, -1).replace(INLINE_SNAPSHOT, '$1')}];`, tokens);
  return parsed.length === 1 && parsed[0]?.kind === 'list' ? parsed[0].parts : parsed;
}

const rustMacro: Rule = (node, read) => {
  const name = read.one(partsOf(node)[0]);
  if (name.text === 'vec') return term('list', '', macroArguments(node, read));
  return lazily('call', '!', () => [name, ...macroArguments(node, read)]);
};

/** An attribute comes before its item, where the others' annotations are part of it. */
const rustItems: Rule = (node, read) => {
  const items: Term[] = [];
  let tags: Term[] = [];
  for (const item of read.all(node)) {
    if (item.kind === 'other' && item.text === 'attribute_item') tags.push(part(item, 0));
    else {
      items.push(tags.length > 0 ? Object.assign(item, { tags }) : item);
      tags = [];
    }
  }
  return term('block', '', items);
};

const javaCall: Rule = (node, read) => {
  const callee = field(node, 'object') ? readMember(node, read) : read.one(field(node, 'name'));
  return term('call', '', [callee, ...read.all(field(node, 'arguments'))]);
};

export const DIALECTS: Record<Language, Rules> = {
  javascript: {
    'shorthand_property_identifier shorthand_property_identifier_pattern': shorthand,
    export_statement: inner(-1),
    subscript_expression: (node, read) => {
      const [owner = NOTHING, key = NOTHING] = read.all(node);
      return key.kind === 'string' ? term('member', key.text, [owner]) : term('operator', 'at', [owner, key]);
    },
  },
  python: {
    attribute: readMember,
    concatenated_string: (node, read) => {
      const pieces = read.all(node);
      const isPlain = pieces.every(({ kind }) => kind === 'string');
      return isPlain ? term('string', pieces.map(({ text }) => text).join('')) : term('other', 'template', pieces);
    },
    conditional_expression: (node, read) => {
      const [then = NOTHING, condition = NOTHING, otherwise = NOTHING] = read.all(node);
      return term('if', '', [condition, then, otherwise]);
    },
    decorated_definition: (node, read) => {
      const parts = read.all(node);
      return { ...(parts.at(-1) ?? NOTHING), tags: parts.slice(0, -1) };
    },
  },
  go: {
    block: (node, read) => term('block', '', read.all(partsOf(node)[0])),
    method_declaration: (node, read) => ({ ...readFunction(node, read), tags: [term('name', 'method')] }),
    statement_list: children('block'),
    composite_literal: goLiteral,
    for_statement: goLoop,
  },
  rust: {
    'source_file declaration_list block': rustItems,
    identifier: (node) => (node.text() === 'None' ? term('constant', 'null') : term('name', node.text())),
    macro_invocation: rustMacro,
    // A macro's body is not read, so one that takes the name of a standard assertion counts as checking nothing.
    macro_definition: (node) =>
      /^assert(_eq|_ne)?$/.test(textOf(node, 'name')) ? term('function', textOf(node, 'name')) : term('other'),
    attribute: (node, read) => term('call', '', [...read.all(node).slice(0, 1), ...macroArguments(node, read)]),
    struct_expression: (node, read) => term('list', '', read.all(field(node, 'body'))),
    shorthand_field_initializer: shorthand,
    try_expression: (node, read) => term('call', '', [term('member', 'unwrap', read.all(node))]),
  },
  java: {
    method_invocation: javaCall,
    field_access: (node, read) => {
      const boxed = /^Boolean\.(TRUE|FALSE)$/.exec(node.text())?.[1];
      return boxed ? term('constant', boxed.toLowerCase()) : readMember(node, read);
    },
    'annotation marker_annotation': (node, read) =>
      callTo(textOf(node, 'name').split('.').at(-1) ?? '', read.all(field(node, 'arguments'))),
    'local_variable_declaration field_declaration': declarators,
    array_creation_expression: inner(-1),
    catch_formal_parameter: inner(-2),
  },
};
