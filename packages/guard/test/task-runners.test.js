import { expect, test } from 'vitest';
import { judge } from './scene.js';
import { judgeWith } from './script-files.js';

const RESET = 'git.reset-hard';

const functions = (decorator, run) =>
  [
    `${decorator}\ndef undo(c):\n    ${run('git reset --hard')}`,
    `${decorator}\ndef look(c):\n    ${run('git log')}`,
  ].join('\n');

const PROJECT = {
  'pyproject.toml': '[tool.pdm.scripts]\nback.shell = "git reset --hard"\nundo.composite = ["back"]\nlook = "git log"',
  Pipfile: '[scripts]\nundo = "git reset --hard"\nlook = "git log"',
  'pixi.toml': '[tasks]\nback = "git reset --hard"\nundo = { depends-on = ["back"] }\nlook = "git log"',
  'fabfile.py': functions('@task', (command) => `c.local("${command}")`),
  'noxfile.py': functions('@nox.session', (command) => `c.run(${JSON.stringify(command.split(' ')).slice(1, -1)})`),
};

test.each(['pdm run', 'pipenv run', 'pixi run', 'fab', 'nox -s'])('%s follows the task that is named', (runner) => {
  expect(judgeWith(PROJECT, `${runner} undo`).rule).toBe(RESET);
  expect(judgeWith(PROJECT, `${runner} look`).rule).toBeNull();
});

test('Rake finds its tasks in lib/tasks', () => {
  const text = 'namespace :work do\n  task :undo do\n    sh "git reset --hard"\n  end\n  task :look do\n  end\nend';
  const facts = {
    list: (folder) => (folder === '/repo/lib/tasks' ? ['work.rake'] : []),
    read: (path) => (path === '/repo/lib/tasks/work.rake' ? text : undefined),
  };
  expect(judge('bin/rails work:undo', { facts }).reason).toContain('lib/tasks/work.rake, task work:undo');
  expect(judge('rake work:look', { facts }).rule).toBeNull();
});
