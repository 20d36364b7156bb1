import { makeProject } from '@keelson/testkit';
import { encode } from 'gpt-tokenizer';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readMethods, readSkills, skillFiles } from '../src/index.ts';

const skillsOf = (files, chosen) => {
  const faults = { problems: [], warnings: [] };
  return { skills: readSkills(makeProject(files, { git: false }).root, chosen, faults), ...faults };
};
const host = (id, ...skillFolders) => ({ id, skillFolders });

test('the stock descriptions cost under 1,000 tokens together', () => {
  const { skills } = skillsOf({});
  expect(skills.length).toBeGreaterThanOrEqual(16);
  expect(encode(skills.map(({ name, description }) => `${name}: ${description}`).join('\n')).length).toBeLessThan(1000);
});

test('a skill as people write it compiles to strict YAML, with the files beside it', () => {
  const files = {
    '.keelson/skills/ship/SKILL.md':
      '\uFEFF---\r\nDescription: Ship: tag it\r\nlicense: MIT\r\n---\r\nSee [more](more.md).\r\n',
    '.keelson/skills/ship/more.md': 'More.',
  };
  const { skills, problems } = skillsOf(files, []);
  const [main, extra] = skillFiles(skills, [host('a', 'x')], [host('a', 'x')]);
  expect(problems).toEqual([]);
  expect(parse(main.text.split('---')[1])).toEqual({ name: 'ship', description: 'Ship: tag it', license: 'MIT' });
  expect(extra).toMatchObject({ file: 'x/ship/more.md', text: 'More.' });
});

test('a host that reads two folders adds no second copy', () => {
  const hosts = [host('both', 'x', 'y'), host('one', 'y')];
  expect(skillFiles(skillsOf({}, ['loop']).skills, hosts, hosts)).toMatchObject([
    { file: 'y/keelson-loop/SKILL.md', hosts: ['both', 'one'] },
  ]);
});

const WORKFLOW = 'description: Ours\nsteps:\n  - id: 1\n    guidance: Look.\n    gate:\n      signOff: true\n';
const workflowIn = (text) =>
  readMethods(makeProject({ '.keelson/workflows/Release.yml': text }, { git: false }).root).workflow('release');

test("a project's workflow takes the stock one's place, however it was saved", () => {
  const typed = `\uFEFF# Ours\r\n\r\n${WORKFLOW.replace('signOff: true', 'Sign-Off: yes').replace('steps', 'Steps').replaceAll('\n', '\r\n')}`;
  expect(workflowIn(typed).steps).toEqual([{ id: '1', guidance: 'Look.', gate: { signOff: true } }]);
});

test.each([
  [WORKFLOW.replace('signOff', 'singOff'), /Release\.yml:6: "steps\.0\.gate\.singOff" is not known/],
  [WORKFLOW.replace('Look.', 'Look: here'), /Release\.yml:4: This is not valid YAML/],
  [`version: 2\n${WORKFLOW}`, /Upgrade Keelson/],
  ['', /Release\.yml:1: The workflow must be object/],
])('a faulty workflow is named with its line', (text, message) => expect(() => workflowIn(text)).toThrow(message));
