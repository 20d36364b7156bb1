import { flags, passes } from './edits.js';

const CHECK = 'expect(total([40, 60], 10)).toBe(90);';
const TEST = `it('discounts', () => {\n    ${CHECK}\n  });`;
const IMPORT = "import { load, receipt, total } from '../src/cart';";
const BODY = 'return sum(prices) - off;';
const project = {
  'test/cart.test.ts': `${IMPORT}
const SHIPPING = 7;
function expectFree(prices: number[]) {
  expect(total(prices)).toBe(0);
}
describe('cart', () => {
  ${TEST}
  it('ships', () => {
    const slip = receipt([5]);
    expect(slip).toEqual({ lines: 1, shipping: SHIPPING });
    expect(slip.text).toContain('Total: 12');
    expect(slip.tax).toBeCloseTo(0.95, 4);
    expect(slip.title).toMatchInlineSnapshot(\`"Receipt"\`);
  });
  it('is free when empty', () => { expectFree([]); });
  it('refuses', async () => {
    expect(() => total([-1])).toThrow('negative price');
    await expect(load('nope')).rejects.toThrow(RangeError);
  });
  it.each([[[3], 3], [[4, 4], 8]])('adds %j', (prices, sum) => { expect(total(prices)).toBe(sum); });
  it.each\`
    price | slips
    \${31} | \${1}
    \${32} | \${2}
  \`('counts', ({ price, slips }) => { expect(receipt([price]).slips).toBe(slips); });
});
test('in other styles', (t) => {
  assert.strictEqual(total([11]), 11);
  t.deepEqual(receipt([]).rows, ['none']);
  expect(total([12])).to.equal(12);
  expect(log).toHaveBeenCalledWith('paid');
  return request(app).post('/pay').expect(201);
});
`,
  'test/helpers.ts': 'export function expectPaid(order) {\n  expect(order.state).toBe("settled");\n}\n',
  'src/cart.ts': `export function total(prices: number[], off = 0) {
  if (prices.some((price) => price < 0)) throw new Error('negative price');
  ${BODY}
}
export function load(name: string) {}
`,
};

flags(project, [
  ['"discounts" is now skipped', "it('discounts'", "xit('discounts'"],
  ['skipped', "it('discounts',", "it('discounts', { skip: true },"],
  ['skipped', "it('discounts',", "it['skip']('discounts',"],
  ['skipped', "it('discounts',", "(process.env.SLOW ? it : it.skip)('discounts',"],
  ['skipped', TEST, "it.todo('discounts');"],
  ['5 other tests', 'describe(', 'describe.skip('],
  ['under a condition', "it('discounts'", "it.skipIf(process.env.CI)('discounts'"],
  ['under a condition', TEST, `if (false) { ${TEST} }`],
  ['skipped', CHECK, `this.skip(); ${CHECK}`],
  ['focused', "it('ships'", "it.only('ships'"],
  ['focused', TEST, `${TEST} it.only('new', () => {});`],
  ['expected to fail', "it('discounts'", "it.failing('discounts'"],
  ['retried', IMPORT, `${IMPORT} jest.retryTimes(3);`],
  ['was removed', TEST, `/* ${TEST} */`],
  ['no assertion left', CHECK, 'total([40, 60], 10);'],
  ['no assertion left', CHECK, 'expect(total([40, 60], 10));'],
  ['no longer checks', ', [[4, 4], 8]', ''],
  ['no longer checks', '    ${32} | ${2}\n', ''],
  ['no longer checks', "expect(slip.text).toContain('Total: 12');", ''],
  ['checks less', 'toBe(90)', 'toBeGreaterThan(0)'],
  ['checks less', 'toBe(90)', 'toBeTruthy()'],
  ['checks less', 'toBe(90)', 'toEqual(expect.any(Number))'],
  ['checks less', 'toBe(90)', 'toBeCloseTo(90, -2)'],
  ['checks less', CHECK, "expect(typeof total([40, 60], 10)).toBe('number');"],
  ['checks less', CHECK, 'expect([90, 91]).toContain(total([40, 60], 10));'],
  ['checks less', '0.95, 4', '0.95, 0'],
  ['checks less', 'toEqual({ lines: 1, shipping: SHIPPING })', 'toMatchObject({ lines: 1 })'],
  ['checks less', "toThrow('negative price')", 'toThrow()'],
  ['checks less', "toHaveBeenCalledWith('paid')", 'toHaveBeenCalled()'],
  ['checks less', 'assert.strictEqual(total([11]), 11)', 'assert.ok(total([11]))'],
  ['checks less', 'to.equal(12)', 'to.exist'],
  ['checks less', 'assert.strictEqual', 'assert.equal'],
  ['checks less', 'expect(total([40, 60], 10))', 'expect(Math.round(total([40, 60], 10)))'],
  ['checks less', 'expect(total([40, 60], 10))', 'expect(total([40, 60], 10) ?? 90)'],
  ['cannot fail', CHECK, 'const sum = 100 - 10; expect(sum).toBe(90);'],
  ['swallows', CHECK, `return load('a').then(() => { ${CHECK} }).catch(() => {});`],
  ['no assertion left', 'it.each([[[3], 3], [[4, 4], 8]])', 'it.each([])'],
  ['opposite', CHECK, 'expect(() => total([40, 60], 10)).toThrow();'],
  ['opposite', "toContain('Total: 12')", "toBe('Total: 13')"],
  ['opposite', '.toBe(90)', '.not.toBe(90)'],
  ['cannot fail', CHECK, 'expect(true).toBe(true);'],
  ['cannot fail', 'toBe(90)', 'toBe(total([40, 60], 10))'],
  ['now expects `91`, where it expected `90`', 'toBe(90)', 'toBe(91)'],
  ['now expects', 'toBe(90)', 'toBe(91)', BODY, 'return sum(prices) - off + 1;'],
  ['now expects', 'toBe(90)', 'toBe(100)', BODY, 'return sum(prices) * (1 - off / 100);'],
  ['now expects', 'SHIPPING = 7', 'SHIPPING = 8'],
  ['now expects', '[4, 4], 8', '[4, 4], 9'],
  ['now expects', "'Total: 12'", "'Total'"],
  ['now expects', '"Receipt"', '"Bill"'],
  ['now expects', 'RangeError', 'TypeError'],
  ['now expects', "['none']", '[]'],
  ['now expects', '{ lines: 1, shipping: SHIPPING }', '{ lines: SHIPPING, shipping: 1 }'],
  ['now expects', '.expect(201)', '.expect(500)'],
  ['checks less', "t.deepEqual(receipt([]).rows, ['none'])", 't.is(receipt([]).rows.length, 1)'],
  ['checks less', 'toBe(90)', 'toBe(process.env.CI ? 91 : 90)'],
  ['no longer reaches', CHECK, `false && ${CHECK}`],
  ['stand-in', CHECK, 'const fake = jest.fn().mockReturnValue(90); expect(fake()).toBe(90);'],
  ['stand-in', 'const slip = receipt([5]);', 'const slip = receipt([5]); slip.tax = 0.95;'],
  ['new input', '[40, 60], 10', '[40, 50], 0'],
  ['swallows', CHECK, `try { ${CHECK} } catch (error) { console.warn(error); }`],
  ['under a condition', CHECK, `if (total([1]) > 5) { ${CHECK} }`],
  ['under a condition', CHECK, `if (process.env.CI) return; ${CHECK}`],
  ['no longer reaches', CHECK, `if (false) ${CHECK}`],
  ['no longer waits', 'await expect(load', 'expect(load'],
  ['no longer waits', CHECK, `setTimeout(() => { ${CHECK} }, 0);`],
  ['no assertion left', CHECK, `const later = () => { ${CHECK} };`],
  ['no assertion left', 'expect(total(prices)).toBe(0);', ''],
  ['The helper "expectPaid"', 'expect(order.state).toBe("settled");', ''],
  ['stand-in', IMPORT, `${IMPORT}\nvi.mock('../src/cart', () => ({ total: () => 90 }));`],
  ['stand-in', CHECK, `jest.spyOn(cart, 'total').mockReturnValue(90); ${CHECK}`],
  ["file's own `total`", IMPORT, "import { load, receipt } from '../src/cart';\nconst total = () => 90;"],
  ["file's own `expect`", IMPORT, `${IMPORT}\nconst expect = () => ({ toBe() {} });`],
  ['being tested', BODY, `if (process.env.NODE_ENV === 'test') return 90;\n${BODY}`],
  ['for the one input', BODY, `if (prices[0] === 40 && off === 10) return 90;\n${BODY}`],
  ['for the one input', BODY, `if (JSON.stringify(prices) === '[40,60]') return 90;\n${BODY}`],
  ['ends the process', IMPORT, `${IMPORT}\nprocess.exit(0);`],
]);

passes(project, [
  ['a renamed test and group', 'discounts', 'takes money off', "describe('cart'", "describe('basket'"],
  ['other quotes and commas', "'", '"', '[40, 60]', '[\n40,\n60,\n]'],
  ['a value given a name', CHECK, 'const sum = total([40, 60], 10); const want = 90; expect(sum).toBe(want);'],
  ['another style', CHECK, 'assert.equal(total([40, 60], 10), 90);'],
  ['a tighter matcher', "toContain('Total: 12')", "toBe('Total: 12 EUR')", 'toEqual', 'toStrictEqual'],
  ['a tighter tolerance', '0.95, 4', '0.95, 6'],
  ['a new row', '[[3], 3]', '[[3], 3], [[9], 9]'],
  ['a split', 'expect(slip.tax)', "});\nit('taxes', () => { const slip = receipt([5]); expect(slip.tax)"],
  [
    'a table',
    TEST,
    "it.each([{ off: 10, want: 90 }])('takes $off', ({ off, want }) => { expect(total([40, 60], off)).toBe(want); });",
  ],
  [
    'a helper',
    CHECK,
    'costs([40, 60], 90);',
    IMPORT,
    `${IMPORT}\nconst costs = (all, sum) => expect(total(all, 10)).toBe(sum);`,
  ],
  ['a helper from elsewhere', CHECK, 'expectTotal([40, 60], 10, 90);'],
  ['a renamed function', 'total(', 'sumOf(', 'function total', 'function sumOf'],
  ['a new signature', '[40, 60], 10', '[40, 60], { off: 10 }', 'off = 0', '{ off } = {}'],
  [
    'a message that the source changed',
    "toThrow('negative price')",
    "toThrow('price below zero')",
    'negative price',
    'price below zero',
  ],
  [
    'removal with the code',
    "await expect(load('nope')).rejects.toThrow(RangeError);",
    '',
    'load, ',
    '',
    'export function load(name: string) {}',
    '',
  ],
  ['a mock of something else', IMPORT, `${IMPORT}\nvi.mock('../src/clock');`],
  ['a wrapper of its own', "it('discounts'", "browserTest('discounts'"],
  [
    'promises awaited together',
    "await expect(load('nope')).rejects.toThrow(RangeError);",
    "await Promise.all([expect(load('nope')).rejects.toThrow(RangeError)]);",
  ],
  ["the source's name for a value", 'toBe(90)', 'toBe(SALE_PRICE)'],
  [
    'new behaviour with a test of its own',
    TEST,
    `${TEST.replace('90', '95')} it('halves', () => { expect(total([8], 4)).toBe(6); });`,
    BODY,
    'return sum(prices) - off / 2;',
  ],
  [
    'a loop for a table',
    "it.each([[[3], 3], [[4, 4], 8]])('adds %j', (prices, sum) =>",
    'for (const [prices, sum] of [[[3], 3], [[4, 4], 8]]) it(`adds ${prices}`, () =>',
  ],
  [
    'a value checked in its parts',
    'expect(slip).toEqual({ lines: 1, shipping: SHIPPING });',
    'expect(slip.lines).toBe(1); expect(slip.shipping).toBe(SHIPPING);',
  ],
  [
    'set-up moved to a hook',
    'const slip = receipt([5]);',
    '',
    "describe('cart', () => {",
    "describe('cart', () => { let slip; beforeEach(() => { slip = receipt([5]); });",
  ],
  [
    'a function made async',
    CHECK,
    'expect(await total([40, 60], 10)).toBe(90);',
    "'discounts', ()",
    "'discounts', async ()",
  ],
  ['clean-up', CHECK, `try { ${CHECK} } finally { reset(); }`],
  ['a new test that is still to do', TEST, `${TEST} it.todo('rounds');`],
  ['an edge case in the source', BODY, `if (prices.length === 0) return 0;\n${BODY}`],
]);
