import { expect, test } from 'vitest';
import { languageOf } from '../src/citations/languages.ts';
import { declarationsOf } from '../src/citations/symbols.ts';
import { confirmRecord, findEntry, verifyRecords } from '../src/index.ts';
import { store } from './store.js';

const CART = `import math

class Cart:
    @cached
    def total(self):
        return sum(self.prices)

class Order:
    def total(self):
        return 0

def pay(cart):
    charge(cart)
`;

const SOURCES = {
  'a.py': [CART, 'Cart:3-6 Cart.total:4-6 Order:8-10 Order.total:9-10 pay:12-13'],
  'a.ts': [
    `export function f(a: 1): void
export function f(a) {
  const local = 1
}
@Tag({})
export class A<T extends { a: 1 }> {
  @Get('/')
  async *b(): Promise<{ c: 1 }> {
  }
  #c = () => {}
  delete() {}
}
const api = { get() {}, put: () => 1 };
A.prototype.d = function () {};`,
    'f:1-4 A:5-12 A.b:7-9 A.#c:10-10 A.delete:11-11 api:13-13 api.get:13-13 api.put:13-13 A.d:14-14',
  ],
  'a.go': [
    'type (\n\tA struct{}\n)\n\nfunc (a *A[T]) B() (int, error) {\n}\n\nfunc C[T any](f func()) {}',
    'A:2-2 A.B:5-6 C:8-8',
  ],
  'a.rs': [
    `#[derive(B)]\npub(crate) struct A { e: u8 }\nimpl<'a> fmt::C for A<'a> where T: D {\n  #[inline]\n  pub const fn e() -> u8 {\n  }\n}\nmod f { fn g() {} }`,
    'A:1-2 A.e:4-6 f:8-8 f.g:8-8',
  ],
  'A.java': [
    'enum A {\n  B {},\n  C;\n  @Override\n  public static <T> List<T> d(T e) throws F, G {\n  }\n}',
    'A:1-7 A.d:4-6',
  ],
  'a.php': ['<?php\nfunction a() {}\nclass B {\n  #[C]\n  static function d() {}\n}', 'a:2-2 B:3-6 B.d:4-5'],
  'a.cpp': [
    '#include <a.h>\nstatic struct A *\nb(void)\n{\n}\ntypedef struct {} C;\nclass D {\n public:\n  ~D() {}\n};\nvoid D::e() {}',
    'b:2-5 C:6-6 D:7-10 D.~D:9-9 D.e:11-11',
  ],
};

test.each(Object.entries(SOURCES))('the symbols of %s', (file, [text, expected]) => {
  const found = declarationsOf(text, languageOf(file));
  expect(found.map(({ name, from, to }) => `${name}:${from}-${to}`).join(' ')).toBe(expected);
});

test('a symbol may be named in several ways, and lines as before', () => {
  const { cite } = store({ 'c#/cart.py': CART });
  const total = [{ file: 'c#/cart.py', from: 4, to: 6, symbol: 'Cart.total' }];
  for (const name of ['Cart.total', 'Cart::total', 'Cart#total', 'Cart.total()'])
    expect(cite(`c#/cart.py#${name}`)).toEqual(total);
  expect(cite('c#/cart.py#L4-L6')).toEqual([{ file: 'c#/cart.py', from: 4, to: 6 }]);
});

test.each([
  ['cart.py#total', /names 2 things.*cart.py#Cart.total, cart.py#Order.total/s],
  ['cart.py#pya', /no function or class "pya".*Cart.total/s],
  ['A.java#b', /A.java:2-2, A.java:3-3/],
  ['none.py#pay', /no such file/],
])('citing %s is refused with the choices', (place, message) => {
  const { cite } = store({ 'cart.py': CART, 'A.java': 'class A {\n void b() {}\n void b(int c) {}\n}\n' });
  expect(() => cite(place)).toThrow(message);
});

async function cited(name) {
  const made = store({ 'cart.py': CART });
  const { id } = await made.add('Paying charges the cart.', { cites: made.cite(`cart.py#${name}`) });
  return { ...made, id, verified: async () => (await verifyRecords(made.memory))[0] };
}

test.each([
  ['gets a neighbour', 'fresh', `${CART}\ndef refund(): pass\n`],
  ['is formatted', 'fresh', CART.replace('charge(cart)', 'charge(\n        cart,\n    )')],
  ['grows at its end', 'stale', `${CART}\n    notify(cart)\n`],
  ['gets a decorator', 'stale', CART.replace('def pay', '@retry\ndef pay')],
])('a function that %s is %s', async (_, state, text) => {
  const project = await cited('pay');
  project.write({ 'cart.py': text });
  expect((await project.verified()).state).toBe(state);
});

test('verify and confirm follow a symbol that is written anew', async () => {
  const project = await cited('Cart.total');
  project.write({
    'cart.py': `\n${CART.replace('return sum(self.prices)', 'a = 1\n        b = 2\n        return a')}`,
  });
  const { diff } = (await project.verified()).changes[0];
  expect(diff.replace(/ +/g, ' ')).toBe('- return sum(self.prices)\n+ a = 1\n+ b = 2\n+ return a');
  expect((await confirmRecord(project.memory, project.id)).cites).toEqual(['cart.py:5-9']);
  expect((await findEntry(project.memory, project.id)).citations).toMatchObject([{ symbol: 'Cart.total' }]);
  expect((await project.verified()).state).toBe('fresh');
});

test('confirm does not take another class’s method for one that is gone', async () => {
  const project = await cited('Cart.total');
  project.write({ 'cart.py': CART.replace('def total', 'def amount') });
  await expect(confirmRecord(project.memory, project.id)).rejects.toThrow('The cited code is gone');
});
