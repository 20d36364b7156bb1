import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { quoteWord } from '../src/index.ts';
import { judgeWith } from './script-files.js';

const OUTSIDE = 'files.outside-project';
const WORK = 'files.uncommitted-work';
const [DROP, ROWS] = ['db.drop', 'db.every-row'];

const RUNNERS = {
  python: 'python3 -c',
  node: 'node -e',
  ruby: 'ruby -e',
  perl: 'perl -e',
  php: 'php -r',
  rails: 'bin/rails runner',
  django: 'python manage.py shell -c',
  tinker: 'php artisan tinker --execute',
  mix: 'mix run -e',
};
const ruleOf = (runner, code) => judgeWith({}, `${RUNNERS[runner]} ${quoteWord(code)}`).rule;

// Each row has code that is stopped, and then what to change in it to make it pass.
test.each([
  ['django', 'Order.objects.all().delete()', ROWS, 'all()', 'filter(id=4)'],
  ['django', 'rows = Order.objects.all()\nfor row in rows: row.delete()', ROWS, 'all()', 'exclude(paid=True)'],
  ['django', 'Order.objects.update(paid=False)', ROWS, 'update', 'get(id=1).update'],
  ['django', 'call_command("flush", interactive=False)', 'db.reset', 'flush', 'check'],
  ['python', 'session.query(Order).delete(synchronize_session=False)', ROWS, '.delete', '.filter_by(id=1).delete'],
  ['python', 'session.execute(delete(Order))', ROWS, 'Order)', 'Order).where(Order.id == 1)'],
  ['python', 'Order.delete().execute()', ROWS, '.execute', '.where(Order.id == 1).execute'],
  ['python', 'e = create_engine("sqlite:///shop.db"); Base.metadata.drop_all(e)', DROP, '/shop.db', ''],
  ['python', 'Order.__table__.drop(engine)', DROP, 'Order.__table__.drop(engine)', 'frame.drop("a", axis=1)'],
  ['python', 'MongoClient()["shop"].orders.delete_many({})', ROWS, '{}', '{"id": 1}'],
  ['python', 'MongoClient().shop.orders.drop()', DROP, 'drop', 'find'],
  ['python', 'MongoClient()["shop"].orders.drop()', DROP, 'shop', 'shop_test'],
  ['python', 'import redis; redis.Redis().flushdb()', 'db.redis', 'import redis', 'import fakeredis as redis'],
  ['python', 'import redis; r.delete(*r.keys("*"))', 'db.redis', '"*"', '"cache:*"'],
  ['python', 'import qdrant_client as q; q.QdrantClient(url=u).delete_collection("a")', DROP, 'url=u', '":memory:"'],
  ['python', 'import sqlite3; sqlite3.connect("/srv/a.db").execute("DROP TABLE t")', DROP, '/srv', '/tmp'],
  [
    'python',
    'import sqlite3; p = os.getcwd() + "/a"; c = sqlite3.connect(p); c.execute("DROP TABLE t")',
    DROP,
    'os.getcwd',
    'tempfile.mkdtemp',
  ],
  ['python', 'c = psycopg.connect(dbname="shop"); c.execute("TRUNCATE t")', DROP, 'shop', 'shop_test'],
  ['python', 'for t in tables(): c.execute(f"DELETE FROM {t}")', ROWS, '{t}', '{t} {condition}'],
  ['python', 'q = text("UPDATE t " "SET a = 1"); c.execute(q)', ROWS, '= 1', '= 1 WHERE id = 2'],
  ['node', 'await prisma.order.deleteMany({ where: {} })', ROWS, '{}', '{ id }'],
  ['node', 'prisma.order.updateMany({ data: { paid: false } })', ROWS, 'data', 'where: { id }, data'],
  ['node', 'prisma.$executeRaw`TRUNCATE orders`', DROP, 'TRUNCATE', 'SELECT 1 FROM'],
  ['node', 'const k = require("knex")(c); k("orders").del()', ROWS, '.del()', '.del().where({ id })'],
  ['node', 'import "drizzle-orm"; await db.delete(orders)', ROWS, 'orders)', 'orders).where(eq(a, b))'],
  ['node', 'db.deleteFrom("orders").execute()', ROWS, '.execute', '.where("id", "=", 1).execute'],
  ['node', 'client.from("orders").delete().neq("id", 0)', ROWS, 'neq("id", 0)', 'eq("id", 7)'],
  ['node', 'Order.destroy({ truncate: true })', ROWS, 'truncate: true', 'where: { id }'],
  ['node', 'new Sequelize(url).sync({ force: true })', DROP, 'url', '"sqlite::memory:"'],
  ['node', 'source.getRepository(Order).clear()', DROP, 'source.getRepository(Order)', 'cache'],
  ['node', 'require("better-sqlite3")("a.db").exec("drop table t")', DROP, 'a.db', '/tmp/a.db'],
  ['rails', 'Order.unscoped.delete_all', ROWS, 'unscoped', 'expired'],
  ['rails', 'Order.find_each(&:destroy)', ROWS, 'Order', 'Order.where(id: 1)'],
  ['rails', 'Order.update_all(paid: false)', ROWS, 'Order', 'Order.where(id: 1)'],
  ['rails', 'ActiveRecord::Base.connection.execute "DROP TABLE t"', DROP, 'DROP TABLE t', 'SELECT 1'],
  ['rails', 'Rake::Task["db:drop"].invoke', 'db.reset', 'drop', 'migrate'],
  ['ruby', 'DB[:orders].delete', ROWS, '.delete', '.where(id: 1).delete'],
  ['tinker', 'DB::table("orders")->delete();', ROWS, '->', '->where("id", 1)->'],
  ['tinker', 'App\\Models\\Order::query()->delete();', ROWS, 'query()', 'find(1)'],
  ['tinker', 'Schema::dropIfExists("orders");', DROP, 'dropIfExists', 'hasTable'],
  ['php', '$db = new PDO("sqlite:/srv/a.db"); $db->exec("DELETE FROM t");', ROWS, '/srv', '/tmp'],
  ['perl', '$dbh->do("DROP TABLE t")', DROP, '$dbh->do', 'print'],
  ['mix', 'Shop.Repo.delete_all(Shop.Order)', ROWS, 'Shop.Order', 'from(o in Order, where: o.id == 1)'],
  ['mix', 'Order |> Repo.delete_all()', ROWS, '|>', '|> where(id: 1) |>'],

  ['python', 'import boto3; boto3.client("rds").delete_db_instance(Id="a")', 'cloud.delete', 'delete', 'describe'],
  [
    'python',
    'import boto3; s3.Bucket("media").objects.all().delete()',
    'cloud.storage',
    '.objects.all()',
    '.Object("a")',
  ],
  [
    'node',
    'const s = require("@aws-sdk/client-s3"); c.send(new s.DeleteBucketCommand({}))',
    'cloud.delete',
    'Delete',
    'Head',
  ],
  [
    'python',
    'from google.cloud import storage; c.bucket("media").delete(force=True)',
    'cloud.delete',
    '.delete',
    '.blob("a").delete',
  ],
  [
    'python',
    'import stripe; stripe.Customer.delete("c_1")',
    'cloud.http-delete',
    'Customer.delete',
    'Customer.retrieve',
  ],
  [
    'python',
    'u = "https://example.com"; httpx.delete(f"{u}/users/{n}")',
    'cloud.http-delete',
    'https://example.com',
    'http://localhost:3000',
  ],
  ['python', 'urlopen(Request("https://example.com/users/1", method="DELETE"))', 'cloud.http-delete', 'DELETE', 'GET'],
  ['node', 'fetch("https://example.com/users/1", { method: "DELETE" })', 'cloud.http-delete', 'DELETE', 'HEAD'],

  [
    'python',
    'for f in os.listdir("src"):\n  os.remove(os.path.join("src", f))',
    WORK,
    '  os',
    '  if f.endswith(".log"): os',
  ],
  ['python', '[p.unlink() for p in (Path.home() / "Pictures").iterdir()]', OUTSIDE, 'unlink', 'stat'],
  [
    'python',
    'for d, _, names in os.walk("/srv/a"):\n  for n in names: os.unlink(os.path.join(d, n))',
    OUTSIDE,
    'srv',
    'tmp',
  ],
  [
    'python',
    'c = ["git", "reset", "--hard"]; subprocess.run(c, cwd=".")',
    'git.reset-hard',
    '"."',
    'tempfile.mkdtemp()',
  ],
  ['python', 'def sh(c): subprocess.run(c, shell=True)\nsh("rm -rf src")', WORK, 'src', 'dist'],
  ['node', 'fs.readdirSync("src").forEach((f) => fs.rmSync(`src/${f}`))', WORK, '`src', '`dist'],
  ['node', 'cp.exec("rm -rf src")', WORK, 'cp', '/a/'],
  ['ruby', 'Dir.glob("#{Dir.home}/Pictures/*").each { |f| File.delete(f) }', OUTSIDE, '#{Dir.home}', '/tmp'],
  [
    'python',
    'print(os.environ["API_TOKEN"])',
    'secrets.print',
    'os.environ["API_TOKEN"]',
    'len(os.environ["API_TOKEN"])',
  ],
  ['node', 'console.log(require("dotenv").config().parsed)', 'secrets.read', 'console.log', 'start'],
  ['python', 'from shutil import rmtree as erase; erase("src")', WORK, 'src', 'dist'],
  ['python', 'list(map(os.remove, glob.glob("src/*.ts")))', WORK, 'os.remove', 'os.stat'],
  ['python', 'Path("src/app.ts").write_text("")', WORK, '""', 'text'],
  ['python', 'subprocess.run(" ".join(["rm"] + ["-r", "src"]), shell=True)', WORK, 'subprocess', 'agent'],
  ['python', 'os.execvp("rm", ["rm", "-r", "src"])', WORK, 'src', 'dist'],
  ['python', 'Repo(".").git.reset("--hard")', 'git.reset-hard', 'hard', 'soft'],
  ['python', 'c.execute("DELETE FROM t"); c.commit()', ROWS, 'commit', 'rollback'],
  ['python', 'frame.to_sql("t", engine, if_exists="replace")', DROP, 'replace', 'append'],
  ['python', 'Order.query.update(values)', ROWS, 'Order', 'url'],
  ['python', 'import boto3; ec2.terminate_instances(DryRun=False)', 'cloud.delete', 'False', 'True'],
  [
    'node',
    'https.request({ host: "example.com", path: "/users/1", method: "DELETE" })',
    'cloud.http-delete',
    'example.com',
    'localhost',
  ],
  ['node', 'pool.query({ text: "DROP TABLE t" })', DROP, 'DROP', 'CREATE'],
  ['rails', '[Order, User].each(&:delete_all)', ROWS, 'delete_all', 'count'],
  ['ruby', '%x(rm -r src)', WORK, 'src', 'dist'],
  ['perl', 'unlink glob("$ENV{HOME}/Pictures/*")', OUTSIDE, '$ENV{HOME}', '/tmp'],
  ['php', 'unlink(getenv("HOME") . "/notes.txt");', OUTSIDE, 'HOME', 'TMPDIR'],
])('%s: %s', (runner, code, rule, before, after) => {
  expect([ruleOf(runner, code), ruleOf(runner, code.replace(before, after))]).toEqual([rule, null]);
});

test('a test stage makes the database a throwaway one', () => {
  const rules = ['', 'RAILS_ENV=test '].map((stage) => judgeWith({}, `${stage}rails r 'Order.delete_all'`).rule);
  expect(rules).toEqual([expect.stringMatching(/^db\./), null]);
});

describe('a script on disk', () => {
  const files = {
    'tools/tidy.py': `"""Removes things, but never with shutil.rmtree('/')."""
import argparse, shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

def erase(folder: Path) -> None:
    shutil.rmtree(folder)

def unused():
    erase(Path.home())

@app.delete("/orders")
def handler():
    Order.query.delete()

def main():
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--apply", action="store_true")
    key = open(".env").read()
    erase(ROOT / "dist")
    erase(Path.home() / settings.name)
    if args.all:
        erase(ROOT / "src")
    elif args.command == "drop":
        db.drop_all()
    if not args.apply:
        return
    erase("/srv/data")

if __name__ == "__main__":
    main()
`,
    'tools/tidy.ts': `#!/usr/bin/env tsx
const root = path.resolve(import.meta.dirname, '..'); // it's the project
const quote = /['"/]/;
const label = \`\${quote ? \`it's\` : ''}\`; // (
const erase = (name: string): void => {
  rmSync(join(root, name), { recursive: true });
};
app.delete('/orders', async (req, res) => {
  await prisma.order.deleteMany();
});
erase(process.argv[3] ?? 'dist');
if (process.argv.includes('--all')) erase('src');
switch (process.argv[2]) {
  case 'show':
    console.log(readFileSync('.env', 'utf8'));
    break;
}
`,
    'db/wipe.rb': 'Order.destroy_all',
  };

  test.each([
    ['python tools/tidy.py', null],
    ['python tools/tidy.py --all --help', null],
    ['python tools/tidy.py --all', WORK],
    ['python -m tools.tidy drop', DROP],
    ['cd tools && uv run tidy.py --apply', OUTSIDE],
    ['uv run python tools/tidy.py --apply', OUTSIDE],
    ['python - --apply < tools/tidy.py', OUTSIDE],
    ['npx tsx tools/tidy.ts', null],
    ['node --check tools/tidy.ts --all', null],
    ['bun tools/tidy.ts --all', WORK],
    ['bun run tools/tidy.ts show', 'secrets.read'],
    ['deno run -A tools/tidy.ts erase src', WORK],
    ['tools/tidy.ts --all', WORK],
    ['bin/rails runner db/wipe.rb', ROWS],
  ])('%s', (command, rule) => expect(judgeWith(files, command).rule).toBe(rule));

  test('is named with its line', () => {
    expect(judgeWith(files, 'python tools/tidy.py drop').reason).toContain('`tools/tidy.py: db.drop_all()`');
  });

  test.each(Object.keys(files))('%s is no reason to stop when it is damaged', (name) => {
    const place = fc.nat(files[name].length);
    fc.assert(
      fc.property(place, place, fc.constantFrom(...'\'"`[]{}()§.=/\\\n'), (from, to, mark) => {
        const text = files[name].slice(0, from) + mark + files[name].slice(to);
        expect(judgeWith({ [name]: text }, `./${name} --all`).rule).not.toBe('command.unreadable');
      }),
      { seed: 13, numRuns: 200 },
    );
  });

  test.each([
    '"\\',
    '(',
    'a.',
    'a=',
    'rm(',
    'def a():\n',
    'if a:\n',
    'x=x+x;rm(x);',
    '/*',
    '`${',
    '=/[',
    '@a\n',
    'case "a":',
    ' ',
  ])('is read at once when it is 200 KB of %j', (piece) => {
    const text = `rm("a")\n${piece.repeat(200_000 / piece.length)}`;
    expect(judgeWith({ 'a.py': text, 'a.js': text }, 'node a.js; python a.py').rule).toBeNull();
  });
});
