// JavaScript's tests are calls, where those of the other languages are functions.
import { argumentsOf, linksOf, NOTHING, part, sourceOf, type Term, term } from '../terms/term.ts';
import { marksOfName, marksOfOptions } from './marks.ts';
import type { Scope, Test } from './suite.ts';
import { tableOfEach } from './tables.ts';

type Declaration = Pick<Test, 'name' | 'code' | 'marks' | 'tables'> & { isGroup: boolean };

const DECLARES = /^([xf]?)(it|test|specify|describe|suite|context)$/;
const OWN_WRAPPER = /^()(\w+Test|(it|test|describe)[A-Z]\w*|\w+(It|Describe))$/;
const GROUPS = /^[xf]?(describe\w*|suite|context)$|Describe$/;
const MODIFIERS =
  /^(|skip|only|todo|each|for|concurrent|sequential|serial|parallel|describe|fails|failing|fail|fixme|skipIf|runIf|cb)$/;
const PREFIXES: Record<string, string> = { x: 'skip', f: 'only' };

/** `(slow ? test.skip : test)(…)` and `const maybe = test.skip` are read as the stricter of their choices. */
function unaliased(call: Term, scope: Scope): Term {
  const callee = part(call, 0);
  const meant = (callee.kind === 'name' && scope.definitions.get(callee.text)) || callee;
  const choices = meant.kind === 'if' ? meant.parts.slice(1) : [meant];
  const chosen = choices.find(
    (choice) => choice.kind === 'member' && (DECLARES.test(part(choice, 0).text) || MODIFIERS.test(choice.text)),
  );
  if (!chosen) return call;
  const owner = DECLARES.test(callee.text) ? callee : part(chosen, 0);
  return { ...call, parts: [{ ...chosen, parts: [owner] }, ...argumentsOf(call)] };
}

const isTitled = (call: Term): boolean => part(call, 1).kind === 'string' && call.parts.at(-1)?.kind === 'function';

/** `test('name', …)`, `describe('name', …)` and their kin. Undefined for any other call. */
export function declarationOf(call: Term, scope: Scope): Declaration | undefined {
  const [first, ...modifiers] = linksOf(unaliased(call, scope)).filter(({ name }) => name !== 'Deno');
  const declares = DECLARES.exec(first?.name ?? '') ?? (isTitled(call) ? OWN_WRAPPER.exec(first?.name ?? '') : null);
  if (!declares || !modifiers.every(({ name }) => MODIFIERS.test(name))) return undefined;
  const [title = NOTHING, ...rest] = argumentsOf(call);
  const code =
    [title, ...rest].find(({ kind }) => kind === 'function') ?? term('function', '', [NOTHING, term('call', '', rest)]);
  const names = [PREFIXES[declares[1] ?? ''] ?? '', ...modifiers.map(({ name }) => name)];
  const marks = [
    ...names.flatMap((name) => marksOfName(name, call)),
    ...rest.filter(({ kind }) => kind === 'list').flatMap(marksOfOptions),
  ];
  const rows = modifiers.find(({ name }) => name === 'each' || name === 'for')?.args?.[0];
  const tables = rows ? [tableOfEach(rows, code)] : [];
  const name = title.kind === 'string' ? title.text : sourceOf(title).slice(0, 200);
  const isGroup = [declares[0], ...names].some((word) => GROUPS.test(word));
  return { name, code, marks, tables, isGroup };
}
