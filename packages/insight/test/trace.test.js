import { makeProject } from '@keelson/testkit';
import { expect, test } from 'vitest';
import { trace, traceMermaid } from '../src/index.ts';

const FILES = {
  'api.ts': `import { store as keep } from './store.js';
const same = (value: string) => value;
export async function signUp(request: Request) {
  const { email: address, age } = request.body;
  const user = { contact: same(address.trim()), age };
  console.log(user.age, same('nothing'), 'email');
  await keep(user);
  mystery(address);
}`,
  'store.ts': `export function store(row: Row) {
  // console.log(email)
  return db.users.insert(row);
}`,
  'app.py': `from notify import tell
def handle(form):
    who = form["email"]
    tell(1, to=who)
    logger.info(f"saw {form['name']}")`,
  'notify.py': `def tell(count, to):
    for each in [to]:
        requests.post("/x", json={"to": each})`,
  'main.go': 'func main() {\n\tto := user.Email\n\tlog.Printf("sent %s", to)\n}',
};
const summary = (trails) =>
  trails
    .map(
      ({ kind, detail, hops, confidence }) =>
        `${kind} ${detail} ${confidence}: ${hops.map(({ file, line }) => `${file}:${line}`).join(' ')}`,
    )
    .sort();

test('a field is followed through renames, objects, calls and files, and no further', () => {
  const result = trace(makeProject(FILES), 'email', { hops: 12 });
  expect(summary(result.trails)).toEqual([
    'database db.users.insert high: api.ts:4 api.ts:5 api.ts:2 api.ts:5 api.ts:7 store.ts:1 store.ts:3',
    'http requests.post high: app.py:3 app.py:4 notify.py:1 notify.py:2 notify.py:3',
    'log log.Printf low: main.go:2 main.go:3',
  ]);
  expect(result.lost).toMatchObject([{ detail: expect.stringContaining('mystery') }]);
  expect(traceMermaid(result)).toMatch(/"store\.ts:3"\] --> n\d+\["database: db\.users\.insert"\]/);
});

test('backward from a sink it finds the sources', () => {
  const { trails } = trace(makeProject(FILES), 'database', { backward: true, hops: 12 });
  expect(trails.map(({ detail }) => detail)).toEqual(
    expect.arrayContaining(['request.body.email', 'request.body.age']),
  );
});

test('the limit of hops is reported, and an edit is not hidden by the cache', () => {
  const project = makeProject(FILES);
  expect(trace(project, 'email', { hops: 2 }).lost.map(({ detail }) => detail)).toContain(
    'The limit of 2 hops was reached.',
  );
  project.write({ 'store.ts': 'export const store = (row) => redis.set("k", row);' });
  expect(trace(project, 'email').trails.map(({ kind }) => kind)).toContain('cache');
});

test.each([
  ['a called name', 'users.insert'],
  ['a file and line', 'store.ts:3'],
])('a backward trace starts from %s', (_, name) => {
  const { trails } = trace(makeProject(FILES), name, { backward: true, hops: 12 });
  expect(trails.map(({ detail }) => detail)).toContain('request.body.email');
  expect(new Set(trails.map(({ hops }) => hops[0].file))).toEqual(new Set(['store.ts']));
});

test('a value goes through lists and callbacks, but not through a test of it or its length', () => {
  const code = [
    'const all = [];',
    'all.push(form.get("email"));',
    'all.forEach((each) => redis.set("k", each));',
    'console.log(all.length, all === none, all ? 1 : 2);',
  ];
  const { trails } = trace(makeProject({ 'a.js': code.join('\n') }), 'email');
  expect(summary(trails)).toEqual(['cache redis.set high: a.js:2 a.js:3']);
});
