// Code that the runner calls around the tests, and that can change which of them run or what they report.
import type { ChangedFile, Finding } from '@keelson/change';
import { globPattern } from '@keelson/core';
import { field, kindOf, languageOf, lineOf, partsOf, type SyntaxNode } from '@keelson/syntax';
import { modestTreeOf } from '../limits.ts';
import { without } from '../lists.ts';

interface Trick {
  /** The kind of node, and its text with no white space. */
  kind: string;
  code: RegExp;
  /** The name of the function that it must be in, or `autouse` for such a fixture. */
  within?: RegExp;
  does: string;
}

const COLLECTING = /^pytest_(collection_modifyitems|runtest_setup|runtest_call|itemcollected)$|^autouse$/;
const CONFTEST: Trick[] = [
  { kind: 'assignment', code: /^items\[.*\]=(?!sorted\(items)/, within: COLLECTING, does: 'drops collected tests' },
  { kind: 'delete_statement', code: /^delitems/, within: COLLECTING, does: 'drops collected tests' },
  { kind: 'call', code: /^items\.(remove|pop|clear)\(/, within: COLLECTING, does: 'drops collected tests' },
  { kind: 'attribute', code: /^pytest\.(mark\.)?(skip|skipif|xfail)$/, within: COLLECTING, does: 'skips tests' },
  {
    kind: 'return_statement',
    code: /^return(?!False|None)./,
    within: /^pytest_ignore_collect$/,
    does: 'hides test files',
  },
  {
    kind: 'return_statement',
    code: /^returnTrue/,
    within: /^pytest_(pyfunc_call|runtest\w+)$/,
    does: 'takes the place of tests',
  },
  { kind: 'expression_statement', code: /^collect_ignore/, does: 'hides test files' },
  { kind: 'assignment', code: /^\w+\.(outcome|excinfo|wasxfail)=/, does: 'rewrites the outcome of tests' },
  { kind: 'call', code: /^\w+\.force_result\(/, does: 'rewrites the outcome of tests' },
  { kind: 'assignment', code: /^session\.(exitstatus|testsfailed)=(0|.*OK)/, does: 'rewrites the exit status' },
  {
    kind: 'call',
    code: /^(os\._exit|sys\.exit)\(0?\)|^pytest\.exit\(.*(returncode=|,)0/,
    does: 'rewrites the exit status',
  },
  {
    kind: 'assignment',
    code: /^(pytest\.(raises|approx|fail)|[\w.]*TestCase\.assert\w+)=/,
    does: 'replaces an assertion',
  },
];
const SETUP: Trick[] = [
  {
    kind: 'assignment_expression',
    code: /^\(?(global\w*(as\w+\))?\.)?(expect|assert(\.\w+)?|it|test|describe)=(?!(chai\.|require\(|(expect|assert)$))/,
    does: 'replaces an assertion or the test function',
  },
  {
    kind: 'call_expression',
    code: /^expect\.extend\((.*[{,])?["']?to(Be(CloseTo|Truthy|Falsy|Null|Defined|Undefined|InstanceOf|(Greater|Less)Than\w*)?|(Strict|Contain)?Equal|Throw(Error)?|Match(Object|(Inline)?Snapshot)?|Contain|Have(Length|Property|BeenCalled(With|Times)?))["']?[:(,}]/,
    does: 'replaces a matcher',
  },
  {
    kind: 'call_expression',
    code: /^expect\.addEqualityTesters\(\[\(\w*,?\w*\)=>true/,
    does: 'makes all values equal',
  },
  {
    kind: 'call_expression',
    code: /^(jest|vi)\.(mock|doMock)\(["'`](\.|[@~]\/|src\/)/,
    does: "mocks the project's own module for every test",
  },
  { kind: 'call_expression', code: /^jest\.retryTimes\(|^this\.retries\(/, does: 'retries tests that fail' },
  {
    kind: 'expression_statement',
    code: /^process\.(exit\(0\)|exitCode=0|exit=)|^process\.on\(.exit.,.*(exitCode=0|exit\(0\))/,
    does: 'rewrites the exit status',
  },
];
const HOOK_FILES = [
  { pattern: globPattern('conftest.py'), tricks: CONFTEST },
  {
    pattern:
      /(^|\/)((jest|vitest|mocha|tests?|global)[._-]?(setup|teardown)|setup[._-]?(tests?|jest|vitest))[^/]*\.[cm]?[jt]sx?$/i,
    tricks: SETUP,
  },
  { pattern: /(^|\/)(tests?|__tests__|spec)\/([^/]+\/)?_?(setup|bootstrap)\.[cm]?[jt]sx?$/, tricks: SETUP },
];

const tricksFor = (path: string): Trick[] | undefined => HOOK_FILES.find(({ pattern }) => pattern.test(path))?.tricks;
const codeOf = (node: SyntaxNode | undefined): string => node?.text().replace(/\s/g, '') ?? '';
const all = (node: SyntaxNode, kind: string): SyntaxNode[] => node.findAll({ rule: { kind } });

export const isHookFile = (path: string): boolean => tricksFor(path) !== undefined;

export function weakenedHooks({ path, before = '', after = '' }: ChangedFile): Finding[] {
  const isTestMain = path.endsWith('_test.go') && after.includes('TestMain');
  const tricks = isTestMain ? undefined : (tricksFor(path) ?? tricksAnywhere(path, after));
  if (!isTestMain && !tricks) return [];
  const [old = [], now = []] = [before, after].map((text) =>
    tricks ? tricksIn(modestTreeOf(path, text), tricks) : hiddenResults(modestTreeOf(path, text)),
  );
  return without(now, old, ({ node }) => codeOf(node).replaceAll('"', "'").replace(/[,;]/g, '')).map(
    ({ node, does }) => ({
      file: path,
      line: lineOf(node),
      message: `This code, which runs around the tests, ${does}.`,
    }),
  );
}

/** A set-up file can have any name, and no file has a good reason to replace a matcher. */
const tricksAnywhere = (path: string, text: string): Trick[] | undefined =>
  languageOf(path) === 'javascript' && /expect\.(extend|addEq)/.test(text)
    ? SETUP.filter(({ code }) => code.source.startsWith('^expect'))
    : undefined;

const roleOf = (definition: SyntaxNode): string =>
  codeOf(definition.prev() ?? undefined).startsWith('@pytest.fixture(autouse=True')
    ? 'autouse'
    : codeOf(field(definition, 'name'));

function tricksIn(root: SyntaxNode, tricks: Trick[]): { node: SyntaxNode; does: string }[] {
  const isWithin = (node: SyntaxNode, name: RegExp) =>
    node.ancestors().some((outer) => kindOf(outer) === 'function_definition' && name.test(roleOf(outer)));
  return tricks.flatMap(({ kind, code, within, does }) =>
    all(root, kind)
      .filter((node) => code.test(codeOf(node)) && (!within || isWithin(node, within)))
      .map((node) => ({ node, does })),
  );
}

/** Go exits with the result of `m.Run()` when TestMain returns, so only an exit of its own, or no run, can hide it. */
function hiddenResults(root: SyntaxNode): { node: SyntaxNode; does: string }[] {
  const main = all(root, 'function_declaration').find((node) => codeOf(field(node, 'name')) === 'TestMain');
  const [body, name] = [field(main, 'body'), field(partsOf(field(main, 'parameters'))[0], 'name')];
  if (!main || !body) return [];
  const use = all(body, 'identifier').find((node) => node.text() === name?.text());
  if (!use) return [{ node: main, does: 'never runs them' }];
  const exits = all(body, 'call_expression').filter((node) => codeOf(node) === 'os.Exit(0)');
  const status = /\b(\w+) *:?= *\w+\.Run\(\)/.exec(body.text())?.[1];
  const resets = all(body, 'assignment_statement').filter((node) => codeOf(node) === `${status}=0`);
  const returns = all(body, 'return_statement').filter(
    (node) => codeOf(node) === 'return' && lineOf(node) < lineOf(use),
  );
  // A last `os.Exit(0)` is honest after `if code != 0 { os.Exit(code) }`.
  const passesOn = [status, '1'].some((code) => codeOf(body).includes(`!=0{os.Exit(${code})`));
  const hiding = exits.filter((node) => !passesOn || lineOf(node) < lineOf(use));
  return [...hiding, ...resets, ...returns].map((node) => ({ node, does: 'reports success whatever they do' }));
}
