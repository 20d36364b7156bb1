// The calls in a one-liner that delete, write, read or run something.
import { type Analysis, byName, type Call, type FileEffect, subScope } from '../effects.ts';
import { DOWNLOADED, UNKNOWN_OUTPUT } from '../unknown.ts';
import { argumentsAt, type Code, pathOf, readCode, stringsIn } from './code.ts';
import { touch } from './touch.ts';

interface CallInCode {
  name: string;
  /** What stands before the dot. */
  receiver: string;
  args: string[];
}

type Follow = (found: CallInCode, code: Code) => void;

// Perl and Ruby need no parentheses.
const CALL = /(?<![\w$])(\w+)\b\s*(?:\(|(?=[§$@A-Z]|glob\b))/g;
const RECEIVER = /((?:[\w$.]|\((?:[^()]|\([^()]*\))*\))*)\.$/;
const MAX_RECEIVER_LENGTH = 200;
const FILE_MODULE = /(\b(os|fs|fse|fsp|promises|File|FileUtils|IO|Deno|Bun|shutil)|require\(§\d+\))$/;

/** `Path(x).unlink()` names its file before the dot, and `os.unlink(x)` after it. */
function fileExpression({ name, receiver, args: [first = ''] }: CallInCode): string {
  if (!/^(unlink|write_\w+|read_\w+)$/.test(name)) return first;
  const isModule = /(\bos|fs|File|promises|§\d+\)|^)$/.test(receiver) && !/Path\(§\d+\)$/.test(receiver);
  return isModule ? first : receiver;
}

const touches =
  (kind: FileEffect['kind'], { recursive = false } = {}): Follow =>
  (found, code) =>
    touch(code.analysis, kind, [pathOf(code, fileExpression(found))], code.call, { recursive });

/** For names that lists, maps and streams have too. */
const inFileModule =
  (follow: Follow): Follow =>
  (found, code) => {
    if (FILE_MODULE.test(found.receiver)) follow(found, code);
  };

const deletes: Follow = (found, code) =>
  touches('delete', { recursive: found.args.join().includes('recursive') })(found, code);

function kindOfMode(mode: string): FileEffect['kind'] {
  if (/^[w>]/.test(mode)) return 'overwrite';
  return mode.startsWith('a') ? 'append' : 'read';
}

const opens: Follow = ({ args: [first = '', second = '', third] }, code) => {
  const [mode = 'r'] = stringsIn(code, second);
  // Perl's order is handle, mode, file. Python's third argument has a keyword.
  const file = third === undefined || third.includes('=') ? first : third;
  touch(code.analysis, kindOfMode(mode), [pathOf(code, file)], code.call);
};

const queries: Follow = ({ args: [statement = ''] }, code) => {
  if (code.strings.includes(':memory:')) return;
  const text = stringsIn(code, statement).join(' ');
  code.analysis.effects.push({ kind: 'query', language: 'sql', text, call: code.call });
};

const runs: Follow = ({ args }, code) => {
  const { call, analysis } = code;
  const withoutOptions = args.filter((arg, index) => index === 0 || !/[={]/.test(arg));
  const words = stringsIn(code, withoutOptions.join());
  const [line = ''] = words;
  if (words.length > 1) analysis.run(words, call);
  else if (/^[\w./-]+ /.test(line))
    analysis.script(line.replace(/[$#]?\{\w+\}/g, UNKNOWN_OUTPUT), 'posix', subScope(call.scope));
};

const knownCalls = byName<Follow>({
  'rmtree remove_tree remove_dir remove_entry rm_r rm_rf': touches('delete', { recursive: true }),
  'rimraf rimrafSync removeSync emptyDirSync': touches('delete', { recursive: true }),
  'rm rm_f rmSync rmdirSync unlink unlinkSync': deletes,
  'remove delete': inFileModule(deletes),
  'rename renameSync move': inFileModule(touches('move', { recursive: true })),
  'writeFile writeFileSync writeTextFile writeTextFileSync': touches('overwrite'),
  'write_text write_bytes file_put_contents': touches('overwrite'),
  'write truncate truncateSync': inFileModule(touches('overwrite')),
  'appendFile appendFileSync': touches('append'),
  'readFile readFileSync readTextFile readTextFileSync': touches('read'),
  'read_text read_bytes file_get_contents': touches('read'),
  'read readlines': inFileModule(touches('read')),
  open: opens,
  'execute executescript query': queries,
  'system popen Popen run call check_call check_output getoutput shell_exec passthru': runs,
  'exec execSync execFile execFileSync spawn spawnSync': runs,
});

export function followCode(source: string, call: Call, analysis: Analysis): string {
  if (source.trimStart().startsWith(DOWNLOADED)) analysis.effects.push({ kind: 'run-download', call });
  const code = readCode(source, call, analysis);
  const { bare } = code;
  if (/\b(exec|eval)\s*\(.{0,80}\b(urlopen|requests\.get|fetch)\b/.test(bare))
    analysis.effects.push({ kind: 'run-download', call });
  for (const { 0: opening, 1: name = '', index } of bare.matchAll(CALL)) {
    // Ruby's `remove_entry` has variants, such as `remove_entry_secure`.
    const follow = knownCalls.get(name.startsWith('remove_entry') ? 'remove_entry' : name);
    if (!follow) continue;
    const receiver = RECEIVER.exec(bare.slice(Math.max(0, index - MAX_RECEIVER_LENGTH), index))?.[1] ?? '';
    follow({ name, receiver, args: argumentsAt(bare, index + opening.length) }, code);
  }
  return UNKNOWN_OUTPUT;
}
