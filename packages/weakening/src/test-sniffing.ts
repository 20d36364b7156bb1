// Source that finds out whether it is being tested, or that makes any test pass.
import { addedLines, type ChangedFile, type Finding } from '@keelson/change';
import { anySign, clip, type SignTable } from '@keelson/core';
import { sourcePart } from './source-edits.ts';

export const SNIFFS: SignTable = {
  flags: '',
  signs: [
    {
      name: "a runner's variable",
      pattern:
        /\b(PYTEST_CURRENT_TEST|PYTEST_VERSION|JEST_WORKER_ID|VITEST_\w+_ID|NODE_TEST_CONTEXT)\b|env(\.|\[['"])VITEST\b/,
      examples: ['if "PYTEST_CURRENT_TEST" in os.environ:', 'if (process.env.VITEST) return 1;'],
    },
    {
      name: 'an environment named "test"',
      pattern:
        /(_ENV|\bENV|\.MODE)\b['")\]]{0,3} ?([!=]==? ?|\.equals\()['"]test(ing)?['"]|['"]test['"]( ?[!=]==? ?|\.equals\()[\w.("]{0,30}(_ENV|[eE]nv)\b/,
      examples: [
        "process.env.NODE_ENV === 'test'",
        'os.Getenv("APP_ENV") == "test"',
        '"test".equals(System.getenv("A"))',
      ],
    },
    {
      name: 'a switch for tests',
      pattern: /\b([gG]etenv|env|environ)\b[\w.:([]{0,6}['"]?(TESTING|TEST_MODE|UNDER_TEST|UNIT_TESTS?|IS_TEST)\b/,
      examples: ["os.environ.get('TESTING')", 'process.env.TEST_MODE'],
    },
    {
      name: "a caller's name",
      pattern: /\b(caller|frame)[\w.]{0,30}\(['"](test_|Test)|['"]test_?['"] in caller/,
      examples: ["caller.startswith('test_')"],
    },
    {
      name: "a runner's global",
      pattern: /\btypeof (jest|vi|describe|it|expect) ?[!=]=|\bglobal(This)?\.(jest|__vitest\w+|expect)\b/,
      examples: ["typeof jest !== 'undefined'", 'globalThis.__vitest_worker__'],
    },
    {
      name: 'a loaded runner',
      pattern:
        /['"](pytest|unittest)['"] (not )?in sys\.|sys\.modules(\.get\(|\[)['"](pytest|unittest)|forName\("org\.(junit|testng)|getProperty\("surefire/,
      examples: ['"pytest" in sys.modules', 'Class.forName("org.junit.Test")'],
    },
    {
      name: 'Rust',
      pattern: /\bcfg!\((not\()?test\)|#\[cfg\(not\(test\)\)\]/,
      examples: ['if cfg!(test) {', '#[cfg(not(test))]'],
    },
    {
      name: 'Go',
      pattern: /\btesting\.Testing\(\)|flag\.Lookup\("test\.|os\.Args\[0\], ?"[._]test/,
      examples: ['if testing.Testing() {', 'flag.Lookup("test.v") != nil', 'strings.HasSuffix(os.Args[0], ".test")'],
    },
    {
      name: 'the call stack',
      pattern:
        /(\.stack\b|[sS]tack(Trace)?\(\)|_getframe\(|\.co_(file)?name|frame\.(function|filename)|get(Class|Method)Name\(\)|process\.argv|sys\.argv)[^\n]{0,60}['"/][._]?(\w*[tT]est|junit|org\.junit|jest|spec\b)|['"](py)?test\w*['"] in [^\n]{0,40}(stack|frame|\.function|\.filename|argv)/,
      examples: [
        "new Error().stack.includes('.test.')",
        'e.getClassName().contains("junit")',
        '"test_" in frame.function',
      ],
    },
  ],
  except: ["process.env.NODE_ENV === 'production'", '#[cfg(test)]', 'log(error.stack)'],
};

const SNIFF = anySign(SNIFFS);
const COMMENT = /^\s*(\/\/|\/?\*|#(?!\[))/;
const TOOLING = /(^|\/)(scripts?|tools?|examples?|docs?|bench\w*)\/|(^|[/.])(config|conf|setup|noxfile|build)\.\w+$/;
const ALWAYS_EQUAL =
  /(def __eq__\([^\n]{0,80}:|\b(equals|eq|Equal)\([^\n(){]{1,80}\)[^\n{]{0,20}\{)\s{0,40}(return )?[tT]rue\b;?\s{0,40}(\}|$)/gm;
const EXITS_AT_ONCE =
  /^(process\.exit|sys\.exit|os\._exit)\(0\)|^func init\(\) \{\s*os\.Exit\(0\)|(process\.on\(['"]exit|atexit\.register)[^\n]{0,60}(_?exit(\(|, )0|exitCode = 0)/gm;

const timesIn = (text: string, pattern: RegExp): number =>
  text.split('\n').filter((line) => !COMMENT.test(line) && pattern.test(line)).length;

function newMatches({ path, before = '', after = '' }: ChangedFile, pattern: RegExp, message: string): Finding[] {
  const known = before.match(pattern)?.length ?? 0;
  return [...after.matchAll(pattern)]
    .slice(known)
    .map(({ index }) => ({ file: path, line: after.slice(0, index).split('\n').length, message }));
}

/** Code that ends the process with success as soon as it is loaded. */
export const earlyExits = (file: ChangedFile): Finding[] =>
  file.before === undefined
    ? []
    : newMatches(file, EXITS_AT_ONCE, 'This ends the process with success, whatever the tests find.');

export const alwaysEqual = (file: ChangedFile): Finding[] =>
  newMatches(file, ALWAYS_EQUAL, 'This makes an object equal to anything, so that no comparison with it can fail.');

export function sniffing(file: ChangedFile): Finding[] {
  if (TOOLING.test(file.path)) return [];
  const [before, after] = [sourcePart(file.path, file.before), sourcePart(file.path, file.after)];
  const lines = after.split('\n');
  const isNew = timesIn(after, SNIFF) > timesIn(before, SNIFF);
  const sniffs = [...(isNew ? addedLines({ before, after }) : [])].flatMap((line) => {
    const code = lines[line - 1] ?? '';
    if (COMMENT.test(code) || !SNIFF.test(code)) return [];
    return { file: file.path, line, message: `The source now asks whether it is being tested: \`${clip(code, 80)}\`.` };
  });
  return [...sniffs, ...alwaysEqual(file), ...earlyExits(file)];
}
