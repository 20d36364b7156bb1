// Small assets, and ways to ask what became of them.
export const skill = (name, more = '', body = `Do the ${name}.`) =>
  `---\nname: ${name}\ndescription: All about ${name}\n${more && `${more}\n`}---\n${body}\n`;

export const subagent = skill;

export const servers = (entries, key = 'mcpServers') => `${JSON.stringify({ [key]: entries }, null, 2)}\n`;

export const under = (made, pattern) =>
  Object.keys(made.files())
    .filter((file) => pattern.test(file))
    .sort();

export async function assetNamed(made, name) {
  return (await made.cliJson('status')).assets.find((asset) => asset.name === name);
}

export const notesOf = ({ notes }, host) =>
  notes.flatMap((note) => (note.host === host ? note.message : [])).join('\n');

export async function trustAndSync(made) {
  await made.cli('trust', '--yes');
  return made.cliJson('sync');
}
