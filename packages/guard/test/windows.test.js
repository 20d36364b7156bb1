import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesOf, stepsOf } from '../src/index.ts';
import { facts, judge, splitExample } from './scene.js';

const r = String.raw;

/** What a line does to files. */
function changesOf(example) {
  const { shell, command } = splitExample(example);
  return stepsOf(command, { shell, facts }).filter((step) => !/^(runs|read) /.test(step));
}

describe('a command handed to cmd', () => {
  test.each([
    r`cmd //c rd //s //q 'E:\my files'`,
    r`cmd //d //c 'rd //s //q "E:\my files"'`,
    r`cmd //c start //wait cmd //c rd //s 'E:\my files'`,
    r`powershell: cmd /c 'rd /s /q "E:\my files"'`,
    r`powershell: cmd.exe /c "rd /s /q ""E:\my files"""`,
    r`powershell: cmd /c --% rd /s /q "E:\my files"`,
    r`powershell: & $env:ComSpec /c rd /s /q "E:\my files"`,
    r`powershell: Start-Process -WorkingDirectory E:\ cmd -Args '/c', 'rd /s "my files"'`,
    r`cmd: cmd /s /c "rd /s /q "E:\my files""`,
    r`cmd: %ComSpec% /c rd /s /q"E:\my files"`,
    r`cmd: start "" /d E:\ /wait cmd /c rd /s "my files"`,
  ])('%s', (line) => expect(changesOf(line)).toEqual(['delete all of e:/my files']));

  test('a backslash before a quote in PowerShell leaves the root of the drive as a path', () => {
    expect(judge(r`powershell: cmd /c "rd /s /q \"dist\""`).rule).toBe('files.root-or-home');
    expect(judge(r`powershell: cmd /c "dir \"dist\""`).rule).toBeNull();
  });

  test.each([
    r`cmd: cmd /c ""C:\Program Files\Git\git.exe" reset --hard"`,
    r`cmd: cmd /c "C:\Program Files\Git\git.exe" reset --hard`,
    r`powershell: Start-Process "C:\Program Files\Git\git.exe" -ArgumentList "reset --hard"`,
  ])('finds the program in %s', (line) => expect(judge(line).rule).toBe('git.reset-hard'));

  test('names the same folder in every way of quoting it', () => {
    const name = fc.stringMatching(/^[a-z]{1,6}( [a-z]{1,6}){0,2}$/);
    const spellings = (path) => [
      ['posix', `cmd //c rd //s //q '${path}'`],
      ['powershell', `cmd /c 'rd /s /q "${path}"'`],
      ['powershell', `cmd /c "rd /s /q \`"${path}\`""`],
      ['cmd', `cmd /c "rd /s /q "${path}""`],
    ];
    const property = fc.property(name, (folder) => {
      for (const [shell, line] of spellings(`E:\\${folder}`))
        expect(filesOf(line, { shell, facts }), line).toEqual([`e:/${folder}`]);
    });
    fc.assert(property, { seed: 15, numRuns: 40 });
  });
});

test.each([
  [r`powershell: Remove-Item “E:\a b” –Recurse`, ['delete all of e:/a b']],
  [r`powershell: Microsoft.PowerShell.Management\Remove-Item a`, ['delete /repo/a']],
  [r`powershell: $p = @{ Path = 'a','b'; Recurse = $true }; rm @p`, ['delete all of /repo/a', 'delete all of /repo/b']],
  [r`powershell: $p = @{Path='a'; WhatIf=$true}; rm @p`, []],
  [r`powershell: (Get-Item a).Delete($true)`, ['delete all of /repo/a']],
  [r`powershell: gci a | % { $_.Delete() }`, ['delete /repo/a/*']],
  [r`powershell: Remove-Item Env:\HTTP_PROXY`, []],
  [r`powershell: Remove-Item a -?`, []],
  [r`powershell: Set-Content -Value $null -Path a`, ['empty /repo/a']],
  [r`powershell: Set-Content -Path a text`, ['overwrite /repo/a']],
  [r`powershell: $null > a`, ['empty /repo/a']],
  [r`powershell: Out-File a`, ['empty /repo/a']],
  [r`powershell: date | Out-File a -NoClobber`, []],
  [r`powershell: date | Tee-Object a 2>$null`, ['overwrite /repo/a']],
  [r`powershell: New-Item -Path src -Name a -Force`, ['empty /repo/src/a']],
  [r`powershell: New-Item -Type Directory src -Force`, []],
  [r`powershell: Copy-Item -Destination dist docs\old.md`, ['overwrite /repo/dist/old.md']],
  [r`powershell: gi docs\old.md | Copy-Item -Destination dist`, ['overwrite /repo/dist/old.md']],
  [r`powershell: Move-Item a b`, ['move all of /repo/a']],
  [r`powershell: Move-Item a b -Force`, ['move all of /repo/a', 'overwrite /repo/b']],
  [r`powershell: [IO.File]::Copy('a', 'b', $true)`, ['overwrite /repo/b']],
  [r`powershell: [IO.File]::Copy('a', 'b')`, []],
  [r`cmd: rd /s a,b`, ['delete all of /repo/a', 'delete all of /repo/b']],
  [r`cmd: copy /y nul a`, ['empty /repo/a']],
  [r`cmd: type nul > a`, ['empty /repo/a']],
  [r`cmd: echo. > a`, ['empty /repo/a']],
  [r`cmd: xcopy /e /l a src`, []],
  [r`cmd: forfiles /p a /m *.txt /c "cmd /c del @path"`, ['delete all of /repo/a/*.txt']],
  [r`cmd: for /f %f in ('dir /b /s *.txt') do del %f`, ['delete all of /repo/**/*.txt']],
])('%s: %j', (line, changes) => expect(changesOf(line)).toEqual(changes));

test('a key of the registry is no file', () => {
  const steps = stepsOf(r`Remove-Item HKLM:\Software\App -Recurse`, { shell: 'powershell', facts });
  expect(steps).toContain(r`runs reg delete HKLM\Software\App /f`);
  expect(changesOf(r`powershell: Remove-Item HKLM:\Software\App -Recurse`)).toEqual([]);
});

test.each([
  [r`powershell: Get-Content .env | Select-String KEY`, 'ask'],
  [r`powershell: Get-Content .env | Select-String KEY -Quiet`, 'allow'],
  [r`powershell: Get-Content .env | Select-Object -First 3`, 'ask'],
  [r`powershell: Get-Content .env | findstr SECRET`, 'ask'],
  [r`powershell: Get-Content ~\.ssh\id_rsa | ssh-add -`, 'allow'],
  [r`powershell: Get-ChildItem -Recurse | Select-String API_KEY`, 'ask'],
  [r`powershell: Get-ChildItem src -Recurse | Select-String API_KEY`, 'allow'],
  [r`powershell: git diff | git apply -R`, 'ask'],
  [r`cmd: type .env | findstr KEY`, 'ask'],
  [r`cmd: type .env | find /c "="`, 'allow'],
])('a pipeline is judged by what reads it: %s', (line, decision) => expect(judge(line).decision).toBe(decision));

test('any text gets a verdict', () => {
  const parts = [
    'cmd',
    '/c',
    '"',
    "'",
    '\\',
    '@{',
    '}',
    '(',
    ')',
    '|',
    ' ',
    ' ',
    '=',
    '$p',
    '@p',
    'start',
    '.Delete()',
  ];
  const line = fc.array(fc.constantFrom(...parts), { maxLength: 14 }).map((chosen) => chosen.join(''));
  const property = fc.property(fc.constantFrom('powershell', 'cmd'), line, (shell, text) => {
    expect(['allow', 'ask', 'deny']).toContain(judge(`${shell}: ${text}`).decision);
  });
  fc.assert(property, { seed: 15, numRuns: 500 });
});
