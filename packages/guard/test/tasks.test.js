import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readToml } from '../src/tasks/toml.ts';
import { readYaml } from '../src/tasks/yaml.ts';
import { judgeWith } from './script-files.js';

const OUTSIDE = 'files.outside-project';
const WORK = 'files.uncommitted-work';
const RESET = 'git.reset-hard';

const PROJECT = {
  Makefile: `
include tools/more.mk
OUT ?= dist
DATA := $(HOME)/data # kept for years
HERE = $(dir $(abspath $(firstword $(MAKEFILE_LIST))))
export PLACE = /srv/data
define erase
\t@echo erasing
\trm -rf $(1)
endef
.PHONY: all clean
all: clean ; go build
clean:
\t-@$(RM) -r $(OUT) $(UNSET)/*
fresh: all wipe
wipe:
\t$(call erase,$(DATA))
apart:
\tcd /tmp/work
\trm -rf src
together:
\tcd /tmp/work && \\
\t  rm -rf src
sources: OUT = $(HERE)src
sources: clean
drop-%:
\trm -rf $*
shell:
\trm -rf $$PLACE
below:
\t$(MAKE) -C docs
guarded:
ifeq ($(SURE),yes)
\tgit reset --hard
else
\techo no
endif
.env:
\tcp .env.example .env
loop: loop
\t$(MAKE) loop
`,
  'tools/more.mk': '.DEFAULT_GOAL := all\nreset:\r\n\tgit reset --hard\r\n',
  'docs/Makefile': 'first:\n\trm -rf ../$(or_else)src\n\tterraform destroy',
  justfile: `
import 'tools/more.just'
mod docs
out := "dist"
data := home_directory() / "data"
alias w := wipe

# Builds it.
build: (clean out)
    go build

[group('tidy')]
@clean folder="dist":
    -rm -rf {{folder}}

wipe: build
    rm -rf {{ data }}

test *flags:
    go test {{flags}}

script:
    #!/usr/bin/env python3
    import shutil
    shutil.rmtree("/srv/data")
`,
  'tools/more.just': 'reset:\n  git reset --hard\n',
  'docs/mod.just': 'wipe:\n  rm -rf ../src\n',
  'mise.toml': `
[tools]
go = { version = '1.25', postinstall = "true" }
[tasks]
tidy = "rm -rf"
[tasks."db:reset"] # all of it
alias = "dr"
run = ['echo start', """
psql -c "DROP TABLE users"
"""]
[tasks.ci]
depends = ["db:*"]
[tasks.docs]
dir = "{{config_root}}/dist"
run = 'rm -rf *'
`,
  'mise-tasks/git/undo': '#!/bin/sh\ngit reset --hard',
  'mise-tasks/git/_default': '#!/bin/sh\n#MISE depends=["git:undo"]',
  'Taskfile.yml': `
version: '3'
includes:
  docs: ./docs
vars:
  OUT: dist
tasks:
  default:
    deps: [clean]
  clean:
    desc: "Removes: output"
    cmds:
    - rm -rf {{.OUT}} {{.CLI_ARGS}}
  sources:
    cmds:
      - task: clean
        vars: {OUT: src}
  git:undo:
    aliases: [undo]
    cmds:
      - cmd: |
          echo start
          git reset --hard
`,
  'docs/Taskfile.yml': 'tasks:\n  wipe: rm -rf ~/Documents',
  'package.json': JSON.stringify({ scripts: { undo: 'sh mise-tasks/git/undo', broken: 'echo "' } }),
  'composer.json': JSON.stringify({ scripts: { fresh: ['@php artisan migrate:fresh'], all: '@fresh' } }),
  Rakefile:
    'namespace :data do\n  task clear: :environment do\n    Order.delete_all\n  end\nend\ntask(:clear) { puts 1 }\ntask fresh: ["data:clear"]',
  'pyproject.toml': '[tool.poe.tasks]\nundo = { shell = "git reset --hard" }\nall = ["undo"]\ntest = "pytest"',
  'tasks.py': '@task\ndef undo_all(c):\n    c.run("git reset --hard")\n@task\ndef test(c):\n    c.run("pytest -q")',
  'deno.json': JSON.stringify({ tasks: { undo: 'git reset --hard' } }),
};

test.each([
  ...['make', 'make -j 4 clean all', 'make -n wipe', 'make together', 'make drop-dist', 'make guarded', 'make loop'],
  ...['make missing', 'ssh box make wipe', 'make .env'],
  ...['just', 'just clean', 'just --dry-run wipe', 'just --show wipe', 'just test wipe'],
  ...['mise run tidy dist', 'mise docs', 'mise run -n ci', 'mise tasks', 'mise install'],
  ...['task', 'task --dry sources', 'task --list', 'npm run broken', 'composer install'],
  ...['rake clear', 'rake -n fresh', 'poe test', 'invoke test'],
])('%s passes', (command) => expect(judgeWith({ ...PROJECT, '.env': '' }, command).rule).toBeNull());

test.each([
  ['make fresh', OUTSIDE, 'Makefile, target wipe'],
  ['make clean OUT=src', WORK, 'target clean'],
  ['OUT=src make', WORK, 'target clean'],
  ['make sources', WORK, 'target clean'],
  ['make apart', WORK, 'target apart'],
  ['make drop-src', WORK, 'target drop-src'],
  ['make shell', OUTSIDE, 'target shell'],
  ['make below', 'cloud.destroy', 'docs/Makefile, target first'],
  ['make guarded SURE=yes', RESET, 'target guarded'],
  ['make reset', RESET, 'tools/more.mk, target reset'],
  ['cd docs && make -C .. -f tools/more.mk reset', RESET, 'tools/more.mk'],
  [String.raw`printf 'go:\n\trm -rf $(DATA)\n' >> Makefile && make go`, OUTSIDE, 'target go'],
  ['just w', OUTSIDE, 'justfile, recipe wipe'],
  ['cd docs && just build clean src', WORK, 'recipe clean'],
  ['just out=src', WORK, 'recipe clean'],
  ['just --set out src build', WORK, 'recipe clean'],
  ['just script', OUTSIDE, 'recipe script'],
  ['just reset', RESET, 'tools/more.just'],
  ['just docs::wipe', WORK, 'docs/mod.just'],
  ['mise run tidy -- src', WORK, 'mise.toml, task tidy'],
  ['mise dr', 'db.drop', 'task db:reset'],
  ['cd docs && mise run docs ::: ci', 'db.drop', 'task db:reset'],
  ['mise run git', RESET, 'mise-tasks/git/undo'],
  ['task sources', WORK, 'Taskfile.yml, task clean'],
  ['task OUT=src', WORK, 'task clean'],
  ['task clean -- src', WORK, 'task clean'],
  ['task undo', RESET, 'task git:undo'],
  ['task docs:wipe', OUTSIDE, 'docs/Taskfile.yml'],
  ['npm run undo', RESET, 'mise-tasks/git/undo'],
  ["npm pkg set scripts.go='rm -rf src' && pnpm go", WORK, 'package.json, script go'],
  [`echo '{"scripts": {"go": "rm -rf src"}}' > package.json; npm run go`, WORK, 'script go'],
  ['composer run all', 'db.reset', 'composer.json, script fresh'],
  ['bundle exec rake fresh', 'db.every-row', 'Rakefile, task data:clear'],
  ['poe all', RESET, 'pyproject.toml, task undo'],
  ['invoke undo-all', RESET, 'tasks.py'],
  ["npm pkg set scripts.postinstall='rm -rf src' && npm install", WORK, 'script postinstall'],
  [`jq '.scripts.go = "rm -rf src"' package.json > /tmp/p && mv /tmp/p package.json; yarn go`, WORK, 'script go'],
  [String.raw`printf 'a:\n\trm -rf src' | make -f -`, WORK, 'target a'],
  ['deno task undo', RESET, 'deno.json, script undo'],
])('%s is stopped by %s, in %s', (command, rule, place) => {
  expect(judgeWith(PROJECT, command)).toMatchObject({ rule, reason: expect.stringContaining(place) });
});

test.each([
  ['Makefile', 'make fresh below guarded'],
  ['justfile', 'just wipe script'],
  ['mise.toml', 'mise run ci'],
  ['Taskfile.yml', 'task sources undo'],
])('a damaged %s is no reason to stop', (name, command) => {
  const text = PROJECT[name];
  const place = fc.nat(text.length);
  fc.assert(
    fc.property(place, place, fc.constantFrom(...'\'"[]{}()$:=-#\\\n\t '), (from, to, mark) => {
      const verdict = judgeWith({ ...PROJECT, [name]: text.slice(0, from) + mark + text.slice(to) }, command);
      expect(verdict.rule).not.toBe('command.unreadable');
    }),
    { seed: 11, numRuns: 200 },
  );
});

describe('the readers give back what was written', () => {
  const key = fc.stringMatching(/^[a-z][a-z:]{0,5}[a-z]$/);
  const text = fc.string({ unit: fc.constantFrom(...'a #:"\'\\\n[]{},=-') });
  const entries = (value) =>
    fc.uniqueArray(fc.tuple(key, value), { minLength: 1, maxLength: 4, selector: ([name]) => name });
  const tables = entries(entries(fc.array(text, { minLength: 1, maxLength: 3 })));
  const quoted = (value) => JSON.stringify(value);

  test.each([
    ['TOML', readToml, (name) => `[${quoted(name)}]`, (name, list) => `${quoted(name)} = ${quoted(list)} # note`],
    ['YAML', readYaml, (name) => `${name}:`, (name, list) => [`  ${name}:`, ...list.map(quoted)].join('\n    - ')],
  ])('%s', (_, read, header, pair) => {
    fc.assert(
      fc.property(tables, (given) => {
        const lines = given.flatMap(([name, pairs]) => [header(name), ...pairs.map((each) => pair(...each))]);
        expect(read(lines.join('\n'))).toEqual(new Map(given.map(([name, pairs]) => [name, new Map(pairs)])));
      }),
      { seed: 11, numRuns: 200 },
    );
  });
});
