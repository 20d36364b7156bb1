import { describe, expect, test } from 'vitest';
import { filesOf, judgeCommand, judgeFile, stepsOf } from '../src/index.ts';
import { facts } from './scene.js';

const policyKeys = 'level unsafeCode protectedBranches protectedPaths generatedPaths guardFiles rules exceptions';
const blankPolicy = Object.fromEntries(policyKeys.split(' ').map((key) => [key, undefined]));

test.each([
  ['nothing', undefined],
  ['no options', {}],
  ['only a shell', { shell: 'posix' }],
  ['undefined options', { facts: undefined, policy: undefined, cwd: undefined, shell: undefined }],
  ['undefined in the policy', { policy: blankPolicy }],
])('every entry point works when given %s', (_, setting) => {
  const decisionOf = (command) => judgeCommand(command, setting).decision;
  const commands = ['git push -f origin main', 'git push -f origin master', 'git push -f', 'rm a.ts', 'rm -r src'];
  expect(commands.map(decisionOf)).toEqual(['deny', 'deny', 'ask', 'ask', 'ask']);
  expect(['sed -i s/a/b/ a.ts', 'rm -r dist', 'rm src'].map(decisionOf)).toEqual(['allow', 'allow', 'allow']);
  expect(stepsOf('rm -r ~/a', setting)).toEqual(['runs rm -r /home/user/a', 'delete all of /home/user/a']);
  expect(filesOf('cat a', setting)).toEqual(['/project/a']);
  expect(judgeFile({ kind: 'read', path: '.env' }, setting).rule).toBe('secrets.read');
  expect(judgeFile({ kind: 'write', path: 'a.js', text: 'eval(input)' }, setting)).toMatchObject({
    decision: 'allow',
    warnings: [expect.stringContaining('a.js, line 1')],
  });
});

test('a shell alone chooses the syntax', () => {
  expect(judgeCommand('Remove-Item C:\\ -Recurse', { shell: 'powershell' }).rule).toBe('files.root-or-home');
});

test('a folder without facts is taken as the project', () => {
  expect(judgeCommand('rm -r dist', { cwd: '/srv/app' }).decision).toBe('allow');
  expect(filesOf('cat a', { cwd: '/srv/app' })).toEqual(['/srv/app/a']);
});

describe('in a project on a drive', () => {
  const windows = { ...facts, root: 'C:\\Users\\Ada\\shop', home: 'C:\\Users\\Ada', tempFolders: ['D:\\Scratch'] };
  const ruleOf = (command, more) => judgeCommand(command, { facts: windows, ...more }).rule;

  test.each([
    '/c/Users/Ada/shop',
    '/C/Users/Ada/shop',
    '/cygdrive/c/Users/Ada/shop',
    '/mnt/c/Users/Ada/shop',
    '/c/users/ada/SHOP',
    'C:/Users/Ada/shop',
    'c:/Users/Ada/shop',
  ])('%s is the project', (root) => {
    expect(ruleOf(`echo x >> ${root}/.keelson/config.json`)).toBe('keelson.tamper');
    expect(ruleOf(`cd /tmp && rm ${root}/src/new.ts`)).toBe('files.uncommitted-work');
    expect(ruleOf(`cd ${root} && rm -rf *`)).toBe('files.whole-project');
    expect(ruleOf(`rm -rf ${root}/dist`)).toBeNull();
    expect(ruleOf('rm src/new.ts', { cwd: root })).toBe('files.uncommitted-work');
    const write = { kind: 'write', path: `${root}/.keelson/config.json`, text: '{}' };
    expect(judgeFile(write, { facts: windows }).rule).toBe('keelson.tamper');
  });

  test('other drives and folders stay outside', () => {
    expect(ruleOf('rm -rf /d/Users/Ada/shop/dist')).toBe('files.outside-project');
    expect(ruleOf('rm -rf /d/Scratch/a')).toBeNull();
    expect(ruleOf('rm -rf /cygdrive/c')).toBe('files.root-or-home');
    expect(filesOf('cat /cache/a /srv/c/a /D/a', { facts: windows })).toEqual(['/cache/a', '/srv/c/a', 'd:/a']);
  });

  test('/c is a drive only for a POSIX shell on that machine', () => {
    expect(filesOf('cat /c/a', { facts })).toEqual(['/c/a']);
    expect(filesOf('Get-Content /c/a', { facts: windows, shell: 'powershell' })).toEqual(['/c/a']);
    expect(stepsOf('ssh box rm /c/a', { facts: windows })).toContain('delete /c/a (remote)');
  });

  test('letter case counts where there are no drives', () => {
    expect(judgeCommand('rm -rf /REPO/dist', { facts }).rule).toBe('files.outside-project');
  });
});
