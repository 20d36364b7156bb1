// The calls in code that delete, write or read files.
import { byName, type FileEffect } from '../effects.ts';
import { resolvePath } from '../paths.ts';
import { touch } from '../programs/touch.ts';
import { isNamed } from './chains.ts';
import type { CallInCode, Code, Follow } from './code.ts';
import { stringsIn } from './text.ts';
import { optionOf, valuesOf } from './values.ts';

const isFileModule = (receiver: string) =>
  /\b(os|fs|fse|fsp|promises|File|FileUtils|IO|Deno|Bun|shutil)$/.test(receiver.trim()) ||
  /(require|import|__import__)\(§\d+\)\)?$/.test(receiver);
const PRINTS = /\b(print|puts|echo|console\.\w+|stdout\.write)\b[^\n]*$/;

/** `Path(x).unlink()` names its file before the dot, and `os.unlink(x)` after it. */
function fileExpression({ name, receiver, args: [first = ''] }: CallInCode): string {
  const mayBeMethod = /^(unlink|rmtree|open|write_\w+|read_\w+)$/.test(name) && receiver !== '';
  const namesNoFile = first === '' || isNamed(first) || name.startsWith('write_');
  return mayBeMethod && !isFileModule(receiver) && namesNoFile ? receiver : first.replace(/^\w+=/, '');
}

function touchFile(
  kind: FileEffect['kind'],
  expression: string,
  found: CallInCode,
  code: Code,
  recursive = false,
): void {
  const { at, call } = found;
  // A script loads its settings in order to use them, so only what it prints there and then is shown.
  if (kind === 'read' && code.file && !PRINTS.test(code.bare.slice(Math.max(at - 200, 0), at))) return;
  // The rule on secrets looks for the code in the arguments, where a one-liner has it.
  const withCode = code.file && kind === 'read' ? { ...call, args: [call.text] } : call;
  touch(code.analysis, kind, valuesOf(expression, at, code), withCode, { recursive });
}

const touches =
  (kind: FileEffect['kind'], { recursive = false } = {}): Follow =>
  (found, code) =>
    touchFile(kind, fileExpression(found), found, code, recursive);

/** For names that lists, maps and streams have too. */
const inFileModule =
  (follow: Follow): Follow =>
  (found, code) => {
    const isImported = found.receiver === '' && /\bfrom (os|shutil) import\b/.test(code.bare);
    if (isImported || isFileModule(found.receiver)) follow(found, code);
  };

const deletes: Follow = (found, code) => {
  const recursive =
    found.args.join().includes('recursive') || (found.name === 'remove' && code.source.includes('fs-extra'));
  touches('delete', { recursive })(found, code);
};

/** Writing an empty text loses the content for nothing. */
const writes: Follow = (found, code) => {
  const content = found.args[found.name.startsWith('write_') ? 0 : 1] ?? '';
  touches(/^§\d+$/.test(content) && stringsIn(content, code)[0] === '' ? 'empty' : 'overwrite')(found, code);
};

/** `map(os.remove, files)` and `files.forEach(fs.unlinkSync)`. */
const deletesEach: Follow = (found, code) => {
  const [action = '', files = found.receiver] = found.args;
  const [name] = /\b(remove|unlink(Sync)?|rmtree)$/.exec(stringsIn(action, code)[0] ?? action) ?? [];
  if (name) touchFile('delete', files, found, code, name === 'rmtree');
};

function kindOfMode(mode: string): FileEffect['kind'] {
  if (/^(>>|a)/.test(mode)) return 'append';
  return /^[w>]/.test(mode) ? 'overwrite' : 'read';
}

const opens: Follow = (found, code) => {
  const { args, receiver, at } = found;
  const [first = '', second = '', third] = args;
  const isMethod =
    receiver !== '' && /^[rwax][bt+]?$/.test(stringsIn(first, code)[0] ?? 'r') && !isFileModule(receiver);
  const [mode = 'r'] = isNamed(second)
    ? [optionOf(args, /^mode$/, at, code)]
    : stringsIn(isMethod ? first : second, code);
  // Perl's order is handle, mode, file.
  const file = code.language === 'perl' && third !== undefined ? third : first;
  const isEmptied = mode.startsWith('w') && found.later[0]?.name === 'close';
  touchFile(isEmptied ? 'empty' : kindOfMode(mode), isMethod ? receiver : file, found, code);
};

export const fileCalls = byName<Follow>({
  'rmtree remove_tree remove_dir remove_entry remove_entry_secure rm_r rm_rf rm_rf!': touches('delete', {
    recursive: true,
  }),
  'rimraf rimrafSync removeSync emptyDir emptyDirSync deleteDirectory cleanDirectory': touches('delete', {
    recursive: true,
  }),
  'rm rm! rm_f rmSync rmdirSync unlink unlinkSync': deletes,
  'remove delete': inFileModule(deletes),
  'rename renameSync move': inFileModule(touches('move', { recursive: true })),
  'writeFile writeFileSync writeTextFile writeTextFileSync': writes,
  'write_text write_bytes file_put_contents': writes,
  'write truncate truncateSync': inFileModule(touches('overwrite')),
  'appendFile appendFileSync': touches('append'),
  'readFile readFileSync readTextFile readTextFileSync': touches('read'),
  'read_text read_bytes file_get_contents': touches('read'),
  'read readlines': inFileModule(touches('read')),
  'map array_map forEach': deletesEach,
  open: opens,
  chdir({ args: [folder = ''], at }, code) {
    const { scope } = code.call;
    code.call = { ...code.call, scope: { ...scope, cwd: resolvePath(valuesOf(folder, at, code)[0] ?? '', scope) } };
  },
});
