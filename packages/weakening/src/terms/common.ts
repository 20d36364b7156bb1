// The kinds of node that mean the same in every grammar that has them.
import { field, kindOf, partsOf, type SyntaxNode } from '@keelson/syntax';
import { numberFrom, stringFrom } from './literals.ts';
import {
  callTo,
  children,
  fields,
  inner,
  lazily,
  oneOrList,
  operation,
  type Reader,
  type Rule,
  type Rules,
  textOf,
} from './reader.ts';
import { NOTHING, part, statementsOf, type Term, term } from './term.ts';

const INTERPOLATION = /^(template_substitution|interpolation)$/;

/** Java keeps its annotations among a declaration's modifiers. */
function tagsOf(node: SyntaxNode, read: Reader): Term[] {
  const modifiers = read.language === 'java' ? node.child(0) : null;
  if (!modifiers || kindOf(modifiers) !== 'modifiers') return [];
  return modifiers.children().map((child) => (child.isNamed() ? read.one(child) : term('name', child.text())));
}

function parametersOf(node: SyntaxNode, read: Reader): Term[] {
  const list = field(node, 'parameters', 'parameter');
  if (list && kindOf(list) === 'identifier') return [read.one(list)];
  return partsOf(list).flatMap((parameter) => {
    const names = partsOf(parameter).filter((name) => kindOf(name) === 'identifier');
    if (read.language === 'go') return names.map(read.one);
    if (kindOf(parameter) === 'attribute_item') return [];
    const isTyped = kindOf(parameter) === 'typed_parameter';
    return read.one(isTyped ? names[0] : (field(parameter, 'pattern', 'name', 'left') ?? parameter));
  });
}

function bodyOf(node: SyntaxNode, read: Reader): readonly Term[] {
  const body = read.one(field(node, 'body'));
  return body.kind === 'block' ? body.parts : [{ ...term('return', '', [body]), place: body.place }];
}

export const readFunction: Rule = (node, read) => ({
  ...term('function', textOf(node, 'name'), [
    lazily('list', '', () => parametersOf(node, read)),
    lazily('block', '', () => bodyOf(node, read)),
  ]),
  tags: tagsOf(node, read),
});

const readClass: Rule = (node, read) => ({
  ...term('class', textOf(node, 'name', 'type'), [
    term('list', '', read.all(field(node, 'superclasses', 'superclass'))),
    lazily('block', '', () => statementsOf(read.one(field(node, 'body')))),
  ]),
  tags: tagsOf(node, read),
});

const readString: Rule = (node, read) => {
  const source = node.text();
  const pieces = source.includes('{') ? partsOf(node) : [];
  if (!pieces.some((piece) => INTERPOLATION.test(kindOf(piece)))) return stringFrom(source);
  const parts = pieces
    .filter((piece) => !/^string_(start|end)$/.test(kindOf(piece)))
    .map((piece) => (INTERPOLATION.test(kindOf(piece)) ? read.one(partsOf(piece)[0]) : term('string', piece.text())));
  return term('other', 'template', parts);
};

const readOperator: Rule = (node, read) => {
  const operator = node.children().find((child) => !child.isNamed());
  return operation(operator?.text().replace(/\s+/, ' ') ?? '', read.all(node));
};

const readCall: Rule = (node, read) => {
  const args = read.one(field(node, 'arguments'));
  const callee = read.one(field(node, 'function', 'constructor', 'type'));
  if (args === NOTHING) return term('call', '', [callee]);
  return term('call', '', [callee, ...(args.kind === 'list' ? args.parts : [args])]);
};

export const readMember: Rule = (node, read) =>
  term('member', textOf(node, 'property', 'attribute', 'field', 'name'), [
    read.one(field(node, 'object', 'operand', 'value', 'path', 'scope')),
  ]);

const readIf: Rule = (node, read) => {
  const branches = node.fieldChildren('alternative' as never).map(read.one);
  // Python lists its `elif`s side by side, where the others nest them.
  const otherwise = branches.reduceRight(
    (rest, branch) => (rest === NOTHING ? branch : { ...branch, parts: [part(branch, 0), part(branch, 1), rest] }),
    NOTHING,
  );
  const choice = term('if', '', [read.one(field(node, 'condition')), read.one(field(node, 'consequence')), otherwise]);
  const first = field(node, 'initializer');
  return first ? term('block', '', [read.one(first), { ...choice, place: part(choice, 0).place }]) : choice;
};

const readCatch: Rule = (node, read) => {
  const parts = read.all(node);
  return term('catch', '', [oneOrList(read.language === 'javascript' ? [] : parts.slice(0, -1)), ...parts.slice(-1)]);
};

const readAssignment =
  (operator: string): Rule =>
  (node, read) =>
    term('assign', textOf(node, 'operator') || operator, [
      read.one(field(node, 'left', 'name', 'pattern', 'argument') ?? partsOf(node)[0]),
      read.one(field(node, 'right', 'value')),
    ]);

export const COMMON: Rules = {
  'identifier property_identifier field_identifier type_identifier package_identifier this self': (node) =>
    term('name', node.text()),
  'string template_string string_literal interpreted_string_literal char_literal character_literal rune_literal':
    readString,
  raw_string_literal: (node) => stringFrom(node.text(), true),
  regex: (node) => term('string', textOf(node, 'pattern')),
  'number integer float int_literal float_literal integer_literal': (node) => numberFrom(node.text()),
  'decimal_integer_literal hex_integer_literal decimal_floating_point_literal': (node) => numberFrom(node.text()),
  'true false boolean_literal undefined': (node) => term('constant', node.text().toLowerCase()),
  'null none nil null_literal': () => term('constant', 'null'),
  'parenthesized_expression expression_statement else_clause finally_clause literal_element': inner(-1),
  'reference_expression cast_expression decorator': inner(-1),
  'as_expression satisfies_expression non_null_expression type_cast_expression as_pattern': inner(0),
  'generic_type generic_function class_literal with_item': inner(0),
  'member_expression selector_expression field_expression scoped_identifier': readMember,
  'call call_expression new_expression object_creation_expression': readCall,
  'binary_expression unary_expression binary_operator unary_operator': readOperator,
  'boolean_operator not_operator comparison_operator': readOperator,
  'subscript index_expression array_access': children('operator', 'at'),
  'arguments argument_list annotation_argument_list array list tuple set object dictionary': children('list'),
  'array_expression tuple_expression array_initializer literal_value field_initializer_list': children('list'),
  'array_pattern object_pattern tuple_pattern list_pattern pattern_list with_clause': children('list'),
  'expression_list catch_type': (node, read) => oneOrList(read.all(node)),
  'pair pair_pattern keyword_argument keyed_element element_value_pair field_initializer': children('pair'),
  'function_declaration function_expression arrow_function method_definition function_definition': readFunction,
  'lambda func_literal method_declaration function_item closure_expression lambda_expression': readFunction,
  'class_declaration class_definition mod_item impl_item': readClass,
  'program module source_file statement_block block class_body declaration_list': children('block'),
  'lexical_declaration variable_declaration var_declaration var_spec_list const_declaration': children('block'),
  'if_statement if_expression elif_clause': readIf,
  ternary_expression: fields('if', 'condition', 'consequence', 'alternative'),
  'for_statement for_in_statement while_statement while_expression': fields('loop', 'left', 'right|condition', 'body'),
  'for_expression enhanced_for_statement': fields('loop', 'pattern|name', 'value', 'body'),
  try_statement: children('try'),
  'catch_clause except_clause': readCatch,
  with_statement: children('with'),
  'variable_declarator short_var_declaration var_spec const_spec let_declaration const_item static_item':
    readAssignment(':='),
  'assignment assignment_expression assignment_statement': readAssignment('='),
  'augmented_assignment augmented_assignment_expression compound_assignment_expr update_expression inc_statement':
    readAssignment('+='),
  'return_statement return_expression': children('return'),
  'continue_statement continue_expression break_statement break_expression': () => term('return', 'loop'),
  'throw_statement raise_statement': children('throw'),
  'await await_expression': children('await'),
  assert_statement: (node, read) => callTo('assert', read.all(node)),
  'import_statement import_from_statement import_declaration use_declaration': (node) => term('import', node.text()),
};
