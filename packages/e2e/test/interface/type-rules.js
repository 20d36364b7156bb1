// What a type has lost since a release. `flow` is 'input' for what callers give, and 'output' for what they get.
// Plain assignability would not do: it misses a removed optional field and a narrowed parameter of a method, and it
// rejects a new choice in a result.
import { CONTAINERS, formsOf, is, isObject, parametersOf, shapeOf } from './type-shapes.js';

// No caller builds one of these, so they may gain required members although functions take them.
const HANDLES = ['Memory', 'Database', 'Project'];
const REVERSED = { input: 'output', output: 'input' };

const unless = (holds, sentence) => (holds ? [] : [sentence]);
const under = (label, found) => found.map((sentence) => `.${label}${sentence}`);

/** A released form needs one counterpart. Failing that, the nearest says what was lost. */
function againstBest(candidates, compare) {
  const [best] = candidates.map(compare).sort((a, b) => a.length - b.length);
  return best ?? [' changed type'];
}

/** Makes `breaks(released, today, flow)`, which gives the end of a sentence for each loss. */
export function typeComparer(checker) {
  const known = new Map();
  const fits = (form, forms) => forms.some((other) => checker.isTypeAssignableTo(form, other));

  function breaks(released, today, flow, optional = false) {
    if (released.id === today.id) return [];
    const [before, now] = [released, today].map((type) =>
      formsOf(checker, type).filter((form) => !(optional && is(form, 'Undefined'))),
    );
    if (now.some((form) => is(form, 'Any'))) return [];
    return flow === 'input' ? inputBreaks(before, now) : outputBreaks(before, now);
  }

  function inputBreaks(before, now) {
    if (now.some((form) => is(form, 'Unknown'))) return [];
    return before.flatMap((old) => {
      if (!isObject(old)) return unless(!is(old, 'Any') && fits(old, now), ' takes fewer values');
      return againstBest(now.filter(isObject), (current) => objectBreaks(old, current, 'input'));
    });
  }

  // A result may gain a choice, but not a kind of value such as undefined.
  function outputBreaks(before, now) {
    if (before.every((form) => is(form, 'Any', 'Unknown', 'Void'))) return [];
    const [objectsBefore, objectsNow] = [before.filter(isObject), now.filter(isObject)];
    const kinds = before.map((form) => checker.getBaseTypeOfLiteralType(form));
    const isKnownKind = (form) => (isObject(form) ? objectsBefore.length > 0 : fits(form, kinds));
    if (!now.every(isKnownKind)) return [' changed type'];
    const choices = before.filter((form) => is(form, 'StringLiteral', 'NumberLiteral'));
    const lostChoices = choices.flatMap((choice) => unless(fits(choice, now), ' lost a choice'));
    const lostForms = objectsBefore.flatMap((old) => {
      const compare = (current) => objectBreaks(old, current, 'output');
      // Callers never had to tell forms apart where there was one, so each of today's has to match it.
      const wasAlone = objectsBefore.length === 1 && objectsNow.length > 0;
      return wasAlone ? objectsNow.flatMap(compare) : againstBest(objectsNow, compare);
    });
    return [...lostChoices, ...lostForms];
  }

  function objectBreaks(released, today, flow) {
    if (released.id === today.id) return [];
    const key = `${released.id} ${today.id} ${flow}`;
    if (!known.has(key)) {
      // A recursive type finds this entry, which ends the walk.
      known.set(key, []);
      const ownFlow = HANDLES.includes(released.getSymbol()?.name) ? 'output' : flow;
      known.set(key, [...new Set(shapeBreaks(shapeOf(checker, released), shapeOf(checker, today), ownFlow))]);
    }
    return known.get(key);
  }

  function shapeBreaks(released, today, flow) {
    const [narrow, wide] = flow === 'input' ? [released.kind, today.kind] : [today.kind, released.kind];
    if (narrow !== wide && !CONTAINERS[narrow]?.includes(wide)) return [' changed type'];
    const signatureBreaks = (old, current) => [
      ...under('(parameters)', fieldBreaks(parametersOf(checker, old), parametersOf(checker, current), REVERSED[flow])),
      ...under('(result)', breaks(old.getReturnType(), current.getReturnType(), flow)),
    ];
    return [
      ...fieldBreaks(released.fields, today.fields, flow),
      ...['calls', 'constructions'].flatMap((way) =>
        released[way].flatMap((old) => againstBest(today[way], (current) => signatureBreaks(old, current))),
      ),
    ];
  }

  function fieldBreaks(released, today, flow) {
    const isRequired = (fields, name) => Object.hasOwn(fields, name) && !fields[name].optional;
    const lost = Object.entries(released).flatMap(([name, old]) => {
      if (!Object.hasOwn(today, name)) return [`.${name} is gone`];
      const { type, optional } = today[name];
      if (flow === 'output' && optional && !old.optional) return [`.${name} became optional`];
      return under(name, breaks(old.type, type, flow, old.optional || optional));
    });
    if (flow === 'output') return lost;
    const demanded = Object.keys(today).filter((name) => isRequired(today, name) && !isRequired(released, name));
    return [...lost, ...demanded.map((name) => `.${name} became required`)];
  }

  return breaks;
}
