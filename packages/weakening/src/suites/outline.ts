// Finds the tests in a file, as its runner would.
import type { Language } from '@keelson/syntax';
import {
  argumentsOf,
  NOTHING,
  nameOf,
  part,
  pathOf,
  show,
  sourceOf,
  statementsOf,
  type Term,
  term,
  within,
} from '../terms/term.ts';
import { declarationOf } from './declarations.ts';
import { type Mark, marksOfTag } from './marks.ts';
import { openScope, type Scope, type Suite, type Test } from './suite.ts';
import { tablesOfTags } from './tables.ts';

const HOOKS = /^(before(Each|All|Class)?|set_?up(_?(class|method|module|function|test|suite))?|TestMain|init)$/i;

const tagNames = (of: Term): string[] => (of.tags ?? []).map(nameOf);
const hasTag = (of: Term, name: RegExp): boolean => tagNames(of).some((tag) => name.test(tag));
const uncollected = (by: Term): Mark[] => [{ effect: 'uncollected', by }];

const IS_TEST: Record<Language, (code: Term) => boolean> = {
  javascript: () => false,
  python: (code) => code.text.startsWith('test') && !hasTag(code, /^fixture$/),
  go: ({ text }) => /^(Test|Fuzz|Example)(?![a-z])/.test(text) && text !== 'TestMain',
  rust: (code) => hasTag(code, /^(test|rstest|test_case|quickcheck|\w+_test)$/),
  java: (code) => hasTag(code, /^(\w*Test|TestFactory|Property)$/) && !hasTag(code, /^(private|static|Before\w+)$/),
};

/** JUnit 3 goes by names. */
const isOldJUnit = (code: Term, suite: Suite): boolean =>
  suite.language === 'java' && code.text.startsWith('test') && /extends \w*TestCase\b/.test(suite.text);

function addFunction(code: Term, scope: Scope, suite: Suite, name = code.text): void {
  const meant = (tag: Term) => (tag.kind === 'name' && suite.scopes[0]?.definitions.get(tag.text)) || tag;
  const marks = (code.tags ?? []).flatMap((tag) => marksOfTag(meant(tag)).map((mark) => ({ ...mark, by: tag })));
  const isTest = IS_TEST[suite.language](code) || isOldJUnit(code, suite);
  const test: Test = { name, whole: code, code, scope, marks, tables: isTest ? tablesOfTags(code) : [], suite };
  if (isTest) {
    // In Python the last function of a name is the only one.
    const isHidden = (other: Test) => other.scope === scope && other.name === name;
    if (suite.language === 'python') suite.tests.findLast(isHidden)?.marks.push(...uncollected(code));
    suite.tests.push(test);
    return;
  }
  const isAutomatic = code.tags?.some((tag) => show(tag).includes('autouse: true'));
  if (HOOKS.test(name) || hasTag(code, HOOKS) || isAutomatic) scope.setUp.push(code);
  suite.helpers.push(test);
  // A Go method is not called by its name alone.
  if (!hasTag(code, /^method$/)) scope.definitions.set(name, code);
}

function isCollectedClass(group: Term, scope: Scope, { language }: Suite): boolean {
  if (language === 'java') return !hasTag(group, /^abstract$/) && (!scope.outer || hasTag(group, /^(Nested|static)$/));
  if (language !== 'python' || part(group, 0).parts.some(({ text }) => text !== 'object')) return true;
  return group.text.startsWith('Test') && !part(group, 1).parts.some(({ text }) => text === '__init__');
}

function addClass(group: Term, scope: Scope, suite: Suite): void {
  const marks = (group.tags ?? []).flatMap(marksOfTag);
  if (!isCollectedClass(group, scope, suite)) marks.push(...uncollected(group));
  scope.definitions.set(group.text, group);
  addAll(part(group, 1), openScope(suite, group.text, scope, { marks, tables: tablesOfTags(group) }), suite);
}

const testNamed = ({ tests }: Suite, name: string): Test | undefined => tests.findLast((test) => test.name === name);

function addAssignment(statement: Term, scope: Scope, suite: Suite): void {
  const [target, value] = [part(statement, 0), part(statement, 1)];
  const hidden = suite.language === 'python' && testNamed(suite, pathOf(target).replace(/\.__test__$/, ''));
  if (hidden) hidden.marks.push(...uncollected(statement));
  else if (target.text === 'pytestmark') scope.marks.push(...marksOfTag(value));
  else if (target.text === '__test__' && value.text === 'false') scope.marks.push(...uncollected(statement));
  else if (/\brequire\(/.test(sourceOf(value).slice(0, 20))) suite.imports.push(sourceOf(statement));
  else if (target.kind !== 'name') scope.setUp.push(statement);
  else if (value.kind === 'function') addFunction(value, scope, suite, target.text);
  else if (value !== NOTHING && target.text !== '_') scope.definitions.set(target.text, value);
}

/** A Rust macro that makes a test of a name and a closure. */
function addMacro(call: Term, scope: Scope, suite: Suite): void {
  const name = /^\w+!\s*[({]\s*(\w+)\s*,/.exec(sourceOf(call))?.[1];
  const marks = (call.tags ?? []).flatMap(marksOfTag);
  if (name)
    suite.tests.push({
      name,
      whole: call,
      code: term('function', '', [NOTHING, call]),
      scope,
      marks,
      tables: [],
      suite,
    });
}

function addCall(call: Term, scope: Scope, suite: Suite): unknown {
  if (suite.language === 'rust') return addMacro(call, scope, suite);
  const declared = suite.language === 'javascript' ? declarationOf(call, scope) : undefined;
  if (declared) {
    const { name, code, marks, tables, isGroup } = declared;
    if (isGroup) return addAll(part(code, 1), openScope(suite, name, scope, { marks, tables }), suite);
    return suite.tests.push({ name, whole: call, code, scope, marks, tables, suite });
  }
  const callback = argumentsOf(call).find(({ kind }) => kind === 'function');
  if (!callback || nameOf(call) !== 'forEach') return scope.setUp.push(call);
  const tables = [{ pattern: part(part(callback, 0), 0), rows: part(part(call, 0), 0) }];
  return addAll(part(callback, 1), openScope(suite, '', scope, { tables }), suite);
}

function addCondition(statement: Term, scope: Scope, suite: Suite): void {
  if (show(part(statement, 0)).includes('__name__')) return;
  const marks: Mark[] = [{ effect: 'skipped', by: statement, isConditional: true }];
  const known = suite.tests.length;
  for (const branch of statement.parts.slice(1)) addAll(branch, openScope(suite, '', scope, { marks }), suite);
  if (suite.tests.length === known) scope.setUp.push(statement);
}

function add(statement: Term, scope: Scope, suite: Suite): unknown {
  const [first, second, third] = [part(statement, 0), part(statement, 1), part(statement, 2)];
  switch (statement.kind) {
    case 'function':
      return addFunction(statement, scope, suite);
    case 'class':
      return addClass(statement, scope, suite);
    case 'assign':
      return addAssignment(statement, scope, suite);
    case 'call':
      return addCall(statement, scope, suite);
    case 'if':
      return addCondition(statement, scope, suite);
    case 'loop':
      return addAll(third, openScope(suite, '', scope, { tables: [{ pattern: first, rows: second }] }), suite);
    case 'block':
      return addAll(statement, scope, suite);
    case 'await':
    case 'return':
    case 'try':
      return add(first, scope, suite);
    case 'import':
      return suite.imports.push(statement.text);
    case 'throw':
      return scope.setUp.push(statement);
    default:
      if (statement.text === 'delete_statement')
        for (const target of within(statement)) testNamed(suite, nameOf(target))?.marks.push(...uncollected(statement));
      return statement.text === 'inner_attribute_item' && scope.marks.push(...marksOfTag(first));
  }
}

function addAll(body: Term, scope: Scope, suite: Suite): void {
  let current = scope;
  for (const statement of statementsOf(body)) {
    add(statement, current, suite);
    const isExit = statement.kind === 'return' && statement.parts.length === 0;
    if (isExit) current = openScope(suite, '', scope, { marks: uncollected(statement) });
  }
}

function buildTags(top: Term, text: string): Mark[] {
  const tag = /^\/\/\s?(go:build|\+build) .*/m.exec(text.slice(0, text.search(/^package /m)));
  if (!tag || !top.place) return [];
  const place = { ...top.place, offset: text.slice(0, tag.index).split('\n').length - 1 };
  const terms = tag[0].split(/&&/).map((condition) => ({ ...term('other', condition.trim()), place }));
  return terms.flatMap(uncollected);
}

export function outline(path: string, text: string, language: Language, top: Term): Suite {
  const suite: Suite = { path, text, language, tests: [], helpers: [], scopes: [], imports: [] };
  addAll(top, openScope(suite, '', undefined, { marks: language === 'go' ? buildTags(top, text) : [] }), suite);
  return suite;
}
