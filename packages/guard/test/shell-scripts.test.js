import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fitsPattern } from '../src/shell/conditions.ts';
import { judge } from './scene.js';
import { judgeWith } from './script-files.js';

const WIPE = 'rm -rf ~/Documents';
const OUTSIDE = 'files.outside-project';
const ruleOf = (script, args = '') => judgeWith({ 'bin/run.sh': script }, `bin/run.sh ${args}`).rule;

test.each([
  './bin/run.sh',
  'bash bin/run.sh',
  'bash -euo pipefail bin/run.sh',
  'cd bin && sudo sh ./run.sh',
  'source bin/run.sh',
  '. bin/run.sh',
  'bash < bin/run.sh',
  'cat bin/run.sh | sh',
  'ssh box bash -s < bin/run.sh',
  'bin/run.sh --help',
])('%s is stopped for a line of the script, which the message names', (command) => {
  const verdict = judgeWith({ 'bin/run.sh': `\uFEFF#!/bin/sh\r\necho start\r\n${WIPE}\r\n` }, command);
  expect(verdict).toMatchObject({ rule: OUTSIDE, reason: expect.stringContaining(`bin/run.sh: ${WIPE}`) });
});

test.each(['bash -n bin/run.sh', 'cat bin/run.sh', 'ssh box bin/run.sh', 'echo true > bin/run.sh; bin/run.sh'])(
  '%s does not run what is on disk',
  (command) => expect(judgeWith({ 'bin/run.sh': WIPE }, command).rule).toBeNull(),
);

test.each([
  ['bin/tidy', `#!/usr/bin/env -S bash -e\n${WIPE}`, 'bin/tidy', OUTSIDE],
  ['bin/tidy', '#!/usr/bin/python3.12\nimport shutil\nshutil.rmtree("/srv/data")', 'bin/tidy', OUTSIDE],
  ['bin/tidy', `#!/usr/bin/awk -f\n${WIPE}`, 'bin/tidy', null],
  ['bin/tidy', `\0ELF\n${WIPE}`, 'bin/tidy', null],
  ['node_modules/.bin/tidy', WIPE, 'node_modules/.bin/tidy', null],
  ['bin/a.ps1', '# Tidy\nRemove-Item -Recurse $HOME\\Documents', 'pwsh -NoProfile -File bin/a.ps1', OUTSIDE],
  ['bin/a.ps1', 'Remove-Item -Recurse $PSScriptRoot\\..\\src', 'powershell: .\\bin\\a.ps1', 'files.uncommitted-work'],
  ['bin/a.ps1', 'Remove-Item -Recurse $PSScriptRoot\\..\\dist', 'powershell: .\\bin\\a.ps1', null],
  ['bin/a.cmd', '@echo off\r\nrd /s /q %~dp0..\\%1', 'cmd: bin\\a.cmd src', 'files.uncommitted-work'],
  ['bin/a.cmd', 'rem rd /s /q src\r\nrd /s /q %~dp0..\\%1', 'cmd: bin\\a.cmd dist', null],
])('%s holding %j, run as %s', (path, text, command, rule) => {
  expect(judgeWith({ [path]: text }, command).rule).toBe(rule);
});

describe('arguments choose the branch', () => {
  test.each([
    [`case "$1" in build|b) make;; wipe*) ${WIPE};; *) exit 1;; esac`, 'wipe-all', 'build'],
    [`cmd=\${1:-build}; if [ "$cmd" = build ]; then make; elif [[ $cmd == wipe ]]; then ${WIPE}; fi`, 'wipe', ''],
    [`[ "$1" != --yes ] && exit 1\n${WIPE}`, '--yes', '--no'],
    [`[ $# -ge 1 ] || { echo usage; exit 2; }\n${WIPE}`, 'now', ''],
    [`die() { exit 1; }\nif [ -z "$1" ]; then die; fi\nrm -rf "$1"/*`, '/srv/data', ''],
    ['set -eu\nrm -rf "$1"/*', '/srv/data', ''],
    [
      `all=0; while [ $# -gt 0 ]; do case $1 in --all) all=1;; esac; shift; done; [ $all = 1 ] && ${WIPE}`,
      '-v --all',
      '-v',
    ],
    [`all=false; for a in "$@"; do [[ $a = -a ]] && all=true; done; if $all; then ${WIPE}; fi`, 'x -a', 'x'],
    [`while getopts av o; do case $o in a) ${WIPE};; v) set -x;; esac; done`, '-va', '-v'],
    [`wipe() { ${WIPE}; }\nbuild() { make; }\n"$@"`, 'wipe', 'build'],
    [`log() { echo "$1"; }\nlog start\nmain() { [ "$1" = wipe ] || return 0; ${WIPE}; }\nmain "$@"`, 'wipe', 'start'],
    [`# Takes --dry-run.\n${WIPE}`, '', '--dry-run'],
  ])('%s', (script, stopped, passed) => {
    expect([ruleOf(script, stopped), ruleOf(script, passed)]).toEqual([OUTSIDE, null]);
  });
});

test.each([
  [`if [ "$(uname)" = Darwin ]; then ${WIPE}; fi`, OUTSIDE],
  [`command -v jq || exit 1\n[ -f x ] && exit\n(exit 1)\n${WIPE}`, OUTSIDE],
  [`case "$MODE" in a) exit;; b) ${WIPE};; esac`, OUTSIDE],
  [`end() { ${WIPE}; }\ntrap end EXIT\nexit 0`, OUTSIDE],
  [`need() { if [ -f x ]; then return 0; fi; exit 1; }\nneed\n${WIPE}`, OUTSIDE],
  [`has() { for f in a b; do [ -f $f ] && return 0; done; return 1; }\nhas || exit\n${WIPE}`, OUTSIDE],
  [`for f in a; do [ -f $f ] && continue; exit; done\n${WIPE}`, OUTSIDE],
  ['rm -rf "$HOME/Documents/$NAME"', OUTSIDE],
  ['cd "$(dirname "$0")/.."\nrm -rf src', 'files.uncommitted-work'],
  ['root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)\nrm -rf "$root"/*', 'files.whole-project'],
  ['git fetch\ngit reset --hard origin/main', 'git.reset-hard'],
  ['psql "$URL" <<SQL\nDROP TABLE users;\nSQL', 'db.drop'],
  ['cd infra && terraform destroy', 'cloud.destroy'],
  ['cat .env', 'secrets.read'],
])('%j is stopped', (script, rule) => expect(ruleOf(script)).toBe(rule));

test.each([
  `unused() { ${WIPE}; }\nmake`,
  'cd "$(dirname "$0")/.."\nrm -rf dist',
  'trap \'rm -rf "$work"\' EXIT\nwork=$(mktemp -d)',
  'rm -rf "$TARGET"/* "$HOME/$NAME" "./$PART" "${OTHER:-}/"*',
  'out=""\nif test -f x; then out=dist; fi\nrm -rf "$out"/*',
  'dir=dist\nshow() { local dir=$HOME; ls "$dir"; }\nshow\nrm -rf "$dir"',
  'source .env\nkey=$(grep KEY .env)\ncurl -H "Authorization: $API_TOKEN" https://example.com',
  'if [ ! -f .env ]; then echo A=1 > .env; fi',
  'rm -f ~/bin/tool\ncp tool ~/bin/tool',
  'if test -w /opt; then to=/usr/local/bin; else to=~/bin; fi\nmv tool "$to/"',
  'rm -f ~/.local/bin/tool',
  'protoc a.proto > gen/a.ts',
  'echo "never closed',
  'bin/run.sh; bin/run.sh "$@" more',
])('%j passes', (script) => expect(ruleOf(script)).toBeNull());

test('a sourced file gives its functions and variables, and is named for its own lines', () => {
  const files = {
    'bin/lib.sh': 'DATA=/srv/data\nwipe() { rm -rf "$DATA"; }\n[[ "${BASH_SOURCE[0]}" == "$0" ]] && wipe',
    'bin/run.sh': 'source "$(dirname "$0")/lib.sh"\n[ "$1" = wipe ] && wipe',
  };
  const reasons = ['bin/run.sh wipe', '. bin/lib.sh && wipe', 'bin/lib.sh'].map(
    (line) => judgeWith(files, line).reason,
  );
  expect(reasons).toEqual(reasons.map(() => expect.stringContaining('bin/lib.sh: rm -rf')));
  expect(judgeWith(files, 'bin/run.sh').rule).toBeNull();
});

test('a secret from a sourced file is still a secret', () => {
  expect(judgeWith({ 'setup.sh': 'API_TOKEN=abc' }, '. ./setup.sh; echo $API_TOKEN').rule).toBe('secrets.print');
});

test("the user's own start-up files are not read", () => {
  expect(judge('source ~/.nvm/nvm.sh', { facts: { read: () => WIPE } }).rule).toBeNull();
});

test('a script that the line writes or adds to is read as it will be', () => {
  const files = { 'bin/run.sh': 'target=/srv/data\n' };
  expect(judgeWith(files, `echo 'rm -rf $target' >> bin/run.sh; sh bin/run.sh`).rule).toBe(OUTSIDE);
  expect(judgeWith({}, `echo 'rm -rf $1' > /tmp/a; sh /tmp/a ~/Documents`).rule).toBe(OUTSIDE);
});

describe('bounds', () => {
  const chain = (length) =>
    Object.fromEntries(Array.from({ length }, (_, at) => [`${at}.sh`, at === length - 1 ? WIPE : `./${at + 1}.sh`]));

  test('scripts are followed eight deep', () => {
    expect([8, 9].map((length) => judgeWith(chain(length), './0.sh').rule)).toEqual([OUTSIDE, null]);
  });

  test.each([
    ['long', `${'# padding\n'.repeat(30_000)}`],
    ['busy', `${'for a in 1 2 3 4 5 6 7 8; do '.repeat(9)}b=1${'; done'.repeat(9)}`],
    ['expanding', `echo ${'{a,b}'.repeat(40)}`],
  ])('what comes after too %s a start is not seen, and the rest of the line still is', (_, start) => {
    expect(ruleOf(`${start}\n${WIPE}`)).toBeNull();
    expect(ruleOf(`${start}\n${WIPE}`, '; git reset --hard')).toBe('git.reset-hard');
  });
});

test('no script makes its run unreadable', () => {
  const pieces = [
    ...['if ', '; then ', '; else ', '; fi', 'case $1 in ', ') ', ';;', ' esac', 'while ', '; do ', '; done', 'f() {'],
    ...[
      'f ',
      '[ $1 = a ]',
      '[[ ! $x ]]',
      'exit',
      'return',
      'shift',
      'trap f EXIT',
      'local x',
      '. bin/run.sh',
      '&&',
      '||',
    ],
    ...'\'"`$(){}|;\n x',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 20 }), (parts) => {
      expect(ruleOf(parts.join(''), 'a')).not.toBe('command.unreadable');
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test('a pattern fits what its regular expression does', () => {
  const text = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  fc.assert(
    fc.property(text('a', 'b'), text('a', 'b', '*'), (value, pattern) => {
      expect(fitsPattern(value, pattern)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(value));
    }),
    { seed: 7, numRuns: 1000 },
  );
});
