// An agent as co-author over MCP, and a person who approves and merges.
import { expect, test } from 'vitest';
import { connect } from './client.js';
import { claudeHook, project, setUp, setUpInPlace } from './helpers.js';
import { recalled, waiting, withVault } from './owner.js';

async function file(owner, ...ids) {
  for (const id of ids) expect(await owner.cli('vault', 'approve', id)).toMatchObject({ exitCode: 0 });
  owner.vaultGit('merge', '-q', (await owner.cliJson('vault', 'curate')).branch);
  expect(await waiting(owner)).toEqual([]);
}

const promptIn = async (client, name) => (await client.getPrompt({ name })).messages[0].content.text;

test('the prompt is offered in a moved project, the vault, and outside any project', async () => {
  const owner = await withVault(await setUp());
  for (const where of [owner, owner.vault, project({}, { git: false })])
    expect(await promptIn(await connect(where), 'keelson-coauthor')).toContain('Answer in five parts');
});

test('over MCP, rough words become a skill that can be used, and the project is untouched', async () => {
  const owner = await withVault(await setUpInPlace());
  owner.configure({ mcp: { toolsets: ['vault'] } });
  owner.commit();
  const client = await connect(owner);
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;
  expect(await promptIn(client, 'keelson-coauthor')).toContain('Keep the raw words first');

  const { id } = await call('capture', { text: 'uh for changelogs just say what users see', title: 'Changelogs' });
  expect((await call('memory_recall', { query: 'changelogs' })).results).toMatchObject([{ id, rawCapture: true }]);
  expect((await call('memory_show', { id })).body).toMatch(/^uh for/);
  const intent = 'Write a changelog: "short". Use before a release.';
  const draft = { capture: id, intent, text: 'Say what users see.', type: 'skill', destination: 'Release Notes' };
  const { destination } = await call('draft', draft);
  expect(destination).toBe('memory/records/skills/release-notes/SKILL.md');
  await file(owner, id);
  expect(owner.read(`../vault/${destination}`).split('---')[1]).toBe(
    `\nname: "release-notes"\ndescription: ${JSON.stringify(intent)}\n`,
  );
  expect(await promptIn(client, 'release-notes')).toBe('Say what users see.');
  expect((await call('memory_recall', { query: 'users see' })).results).toMatchObject([{ id: 'release-notes' }]);

  await file(owner, await owner.drafted('oh and dates', 'Add the date.', 'skills/release-notes/SKILL.md', 'skill'));
  expect(await owner.cliJson('skills', 'show', 'release-notes')).toMatchObject({
    personal: true,
    description: intent,
    body: 'Say what users see.\n\nAdd the date.',
  });
  expect((await owner.cli('skills', 'list')).stdout).toMatch(/from the vault\n +release-notes/);
  await owner.cli('sync');
  expect(owner.git('status', '--porcelain')).toBe('');

  owner.write({ '.keelson/skills/release-notes/SKILL.md': owner.read(`../vault/${destination}`) });
  expect(await owner.cliJson('validate')).toMatchObject({ problems: [], warnings: [] });
});

test("the next conversation in a project starts with its latest handoff, and no other project's does", async () => {
  const owner = await withVault(await setUp());
  const handoff = (text, destination) => owner.drafted(`uh ${text}`, text, destination, 'handoff');
  await file(owner, await handoff('Write the parser.'));
  await file(
    owner,
    await handoff('Test the parser.'),
    await handoff('Add the button.'),
    await handoff('Paint the fence.', 'projects/garden'),
  );
  for (const told of [
    claudeHook(owner, 'SessionStart-startup').additionalContext,
    (await owner.cli('handoff', 'read')).stdout,
  ]) {
    expect(told).toMatch(/Handoff: As it says[\s\S]*Add the button/);
    expect(told).not.toMatch(/parser|fence|curated/);
  }
  const [latest, first] = await recalled(owner, 'write');
  expect(first).toMatchObject({ snippet: expect.stringContaining('Write the parser.'), supersededBy: [latest.id] });
  expect(JSON.stringify(owner.files(true))).not.toContain('Add the button');
});

test('a draft with no destination goes to the pack of this repository, which a namesake neither reads nor adds to', async () => {
  const owner = await withVault(await setUp());
  owner.git('remote', 'add', 'origin', 'https://example.com/north/project.git');
  await owner.cliJson('vault', 'pack');
  await file(owner, await owner.drafted('uh', 'Add the button.', undefined, 'handoff'));
  expect((await owner.cli('handoff', 'read')).stdout).toContain('Add the button');
  const { id } = await owner.cliJson('capture', 'uh staging');
  const drafting = ['draft', id, '--intent', 'x', '--text', 'Staging sleeps at night.', '--type', 'fact'];
  expect(await owner.cliJson(...drafting)).toMatchObject({ destination: 'memory/records/projects/project.md' });

  owner.git('remote', 'set-url', 'origin', 'https://example.com/south/project.git');
  expect((await owner.cli('handoff', 'read')).stdout).not.toContain('Add the button');
  expect(await owner.cli(...drafting)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('vault pack') });
});

test('a draft that has no place is refused', async () => {
  const owner = await withVault();
  const { id } = await owner.cliJson('capture', 'uh');
  for (const [where, message, ...more] of [
    [owner, '"destination" is missing', 'preference'],
    [owner, 'does not name a skill', 'skill', '--destination', 'skills/!'],
    [owner, "is not a project's pack", 'handoff', '--destination', 'references/x'],
    [owner.vault, 'no project here', 'handoff'],
  ]) {
    const refused = await where.cli('draft', id, '--intent', 'x', '--text', 'y', '--type', ...more);
    expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
  }
});

test('over MCP, a hyphen in place of the text captures nothing, since stdin carries the protocol', async () => {
  const owner = await withVault(await setUp());
  owner.configure({ mcp: { toolsets: ['vault'] } });
  const client = await connect(owner);
  const { content } = await client.callTool({ name: 'capture', arguments: { text: '-' } });
  expect(content[0].text).toContain('nothing to capture');
});
