// The statements that code hands to a database driver.
import { byName } from '../effects.ts';
import { oneOf } from '../scan/pattern.ts';
import { sourceAt } from '../scripts/source.ts';
import { UNKNOWN_PIECES } from '../unknown.ts';
import { namedIn, readChain } from './chains.ts';
import { type Code, type Follow, linksBehind } from './code.ts';
import { sendQuery } from './connections.ts';
import { stringsIn } from './text.ts';
import { valuesOf } from './values.ts';

const isSqlVerb = oneOf('-- select insert update delete drop alter create begin with set pragma match do truncate');

/** With an option after it, `truncate` is the program. */
export const looksLikeSql = (text: string): boolean =>
  isSqlVerb(/^\s*(\S+)\s(?!-)/.exec(text)?.[1]?.toLowerCase().replace(/;$/, '') ?? '');

/** The text of the file in `open(path).read()` and its like. */
function fileTexts(expression: string, at: number, code: Code): string[] {
  const links = linksBehind(expression, at, code);
  if (!links.some(({ name }) => /^(read|read_text|readFileSync|readFile|file_get_contents)$/.test(name))) return [];
  const path = links.find(({ name, args }) => name !== 'require' && args?.length)?.args?.[0] ?? '';
  return valuesOf(path, at, code).flatMap((file) => sourceAt(file, code.call.scope, code.analysis)?.text ?? []);
}

const sends: Follow = (found, code) => {
  const { args, at } = found;
  for (const arg of args
    .slice(0, 2)
    .map((each) => namedIn([each], /^(text|sql|query)$/) ?? each.replace(/^\w+=/, ''))) {
    // A tag such as `sql` before a template changes nothing here.
    const expression = /^[\w.]+§\d+$/.test(arg) ? arg.slice(arg.indexOf('§')) : arg;
    const texts = [...valuesOf(expression, at, code), ...fileTexts(expression, at, code)];
    for (const text of texts.filter(looksLikeSql)) sendQuery(withNames(text), found, code);
    const [command = ''] = stringsIn(readChain(arg).links[0]?.args?.[0] ?? arg, code);
    if (/^flush(all|db)$/i.test(command)) sendQuery(command, found, code, 'redis');
  }
};

/** An unknown piece is a name where one is due. At the end of a statement, it may be the condition. */
const withNames = (sql: string) =>
  sql.replace(UNKNOWN_PIECES, (piece, _, at: number) => {
    const before = sql.slice(Math.max(at - 60, 0), at);
    return /\b(delete from \S+|set .*[^= '"]) +$/is.test(before) ? `where ${piece}` : 'named';
  });

export const statementCalls = byName<Follow>({
  'execute executescript executemany exec_driver_sql execute_sql executeSql executeQuery executeStatement': sends,
  'exec exec! execute_batch exec_query exec_update exec_delete run do query query! prepare batch': sends,
  '$executeRaw $executeRawUnsafe $queryRaw $queryRawUnsafe execute_raw raw unsafe sql statement unprepared': sends,
  'none any fetch command execute_command execute_query sendCommand call mysqli_query pg_query dbExecute': sends,
});
