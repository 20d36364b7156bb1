import { expect, test } from 'vitest';
import { isReadOnly } from '../src/index.ts';

test.each([
  'git status --short && git --no-pager -C src diff HEAD~1 | head -20',
  'ls -la 2>/dev/null; cat "$HOME/a" 2>&1',
  'for f in src/*.ts; do wc -l "$f"; done',
  "find . -name '*.ts' | sort | uniq -c",
  'sed -n 1,20p src/app.ts',
  `rg '{"id": 1}' "src/{a}"`,
  'echo "$(git rev-parse HEAD)"',
  'grep -rn needle src < /dev/null',
])('%s changes no file', (command) => expect(isReadOnly(command)).toBe(true));

test.each([
  'npm test',
  './ls',
  'echo a > b',
  '{ echo a; } >> b',
  'echo a >& b',
  'echo "$(rm a)"',
  'echo `rm a`',
  'cat <(rm a)',
  'cat <<E\n$(rm a)\nE',
  'echo ${a:-$(rm a)}',
  'for f in $(rm a); do echo; done',
  'ls() { rm a; }; ls',
  'find . -delete',
  'find . $ACTION',
  'sort -ro a a',
  `sort "'$OPTIONS'" a`,
  "sort \\'$OPTIONS\\' a",
  'uniq a b',
  'sed -i s/a/b/ c',
  'sed -n 1p -i c',
  'git diff --output=a',
  'git -c core.pager=wipe log',
  'GIT_EXTERNAL_DIFF=wipe git diff',
  'git stash',
  'git checkout .',
  'echo "unclosed',
  `echo ${'$('.repeat(1300)}ls${')'.repeat(1300)}`,
])('case %# may change one', (command) => expect(isReadOnly(command)).toBe(false));

test('in PowerShell only a plain pipeline of readers counts', () => {
  expect(isReadOnly('Get-ChildItem src | Select-String needle', 'powershell')).toBe(true);
  expect(isReadOnly('git status', 'powershell')).toBe(true);
  for (const command of ['Get-ChildItem | Remove-Item', 'ls > a', 'ls (Remove-Item a)', 'ls; del a', 'ls-all'])
    expect(isReadOnly(command, 'powershell')).toBe(false);
});
