import { expect, test } from 'vitest';
import { SINKS, sinkKindOf } from '../src/trace/sinks.ts';

test.each(SINKS)('$example is a sink of the kind $kind', ({ example, kind }) => {
  expect(sinkKindOf(example)).toBe(kind);
});

test.each(['validateEmail', 'dialog.info', 'cache.get', 'db.users.find', 'prefetch'])('%s is no sink', (callee) => {
  expect(sinkKindOf(callee)).toBeUndefined();
});
