import { expect, test } from 'vitest';
import { project, setUp } from './helpers.js';

const json = JSON.stringify;
const SECRET = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
const SOURCES = {
  maaawkit: {
    'kit.json': json({
      oracle: 'touch ran',
      guardCustomRules: [{ pattern: 'drain-lock', action: 'deny', message: 'It empties the dock.' }],
    }),
    'memory/records/mem_ab12.md':
      '\uFEFF---\r\nid: mem_ab12\r\ntype: failure-pattern\r\ntitle: Tides\r\ncreated: 2026-02-03\r\nhits: 4\r\nstatus: stale\r\n---\r\nThe ferry waits for high water.\r\n',
    'memory/records/mem_bad0.md': '---\ntitle: [\n---\nx',
    'memory/digest.md': 'generated',
    'rules.md': '- Moor bow first.\n',
    'handoff/handoff.json': json({
      goal: 'Dredge',
      status: 'Half, done',
      createdAt: '2026-02-04T10:00:00Z',
      nextSteps: ['Survey, then dig'],
    }),
    'bridge/adapters.json': json({ mate: { bin: 'mate', readArgs: ['read'], env: { TOKEN: SECRET } } }),
    'loop.json': json({ trusted: true, oracle: 'touch ran' }),
  },
  maiks: {
    'manifest.json': json({ project_archetype: 'auto' }),
    'memory/episodic/decisions.jsonl': `${json({ timestamp: '2026-02-03', decision: 'The ferry waits', rationale: 'Low water', hits: 4 })}\n\n{broken\n${json({ ts: '2026-02-03', what: 'Paint the buoy' })}\n`,
    'memory/semantic/knowledge/known_gotchas.md': '# Gotchas\n\n- **Fog:** The horn\n  sticks.\n- Ropes rot.\n',
    'memory/tasks/fix_quay.md': '# Task Memory — fix/quay\n\n- Two planks are loose.\n',
    'memory/procedural/playbooks.md': '# Playbooks\n\n## Playbook: Engine floods\n\n### Steps\n1. Bail.\n',
    'memory/procedural/workflows.json': json({
      workflows: [
        { id: 'launch', name: 'Launch', steps: [{ order: 1, action: 'Cast off', success_criteria: 'It floats' }] },
      ],
    }),
    'registry/moor.sk/SKILL.md': '---\nname: Moor\ndescription: Ties up.\nallowed-tools: Bash\n---\nUse a bowline.',
    'agents/pilot.json': json({ agent_id: 'pilot', role: 'Pilot', system_prompt_extension: 'Know the channel.' }),
  },
  maenifold: {
    'memory/notes/ferry.md':
      '---\ntitle: Ferry\ntype: memory\nstatus: saved\ncreated: 2026-02-03T09:30:00.1234567+00:00\nhits: 4\nembedding: [1]\n---\nThe ferry waits for [[high_water]].',
    'memory/assumptions/2026/02/assumption-1770111000000.md':
      '---\nstatus: Validated\nconfidence: fairly sure\nvalidation_plan: Sound it\n---\nThe channel is deep.',
    'memory/thinking/sequential/2026/02/03/session-1770111000000.md':
      '---\ntype: sequential\n---\n## Thought 0/1\n\n[[silt]]',
    'memory/leak.md': `token ${SECRET}`,
    'assets/workflows/sounding.json': json({
      description: 'Measure depth.',
      steps: [{ id: 'drop', name: 'Drop the line' }],
    }),
    'assets/colors/teal.json': json({ description: 'Calm.', personality: { motto: 'Wait' } }),
    'assets/roles/architect.json': '{}',
  },
  continuum: {
    'Boats/The Ferry.md': '---\nDate: 3 February 2026\nhits: 4\nid: 7\n---\nThe ferry waits for [[High water]].',
    'memory/inbox/coauthor-a.md': 'Unreviewed.',
    '.obsidian/app.json': '{}',
    'Untitled.md': '',
    'chart.png': '\0',
    'broken.md': '---\na: [\n---\nx',
  },
};

test.each(Object.keys(SOURCES))(
  'import %s accounts for every file, keeps details, and adds nothing twice',
  async (system) => {
    const source = project(SOURCES[system], { git: false });
    const target = await setUp();
    const [untouched, before] = [source.files(true), target.files(true)];
    const dry = await target.cliJson('import', system, source.root, '--dry-run');
    expect(target.files(true)).toEqual(before);
    const { files } = await target.cliJson('import', system, source.root);
    expect(files).toEqual(dry.files);
    expect(files.map(({ file }) => file).sort()).toEqual(Object.keys(SOURCES[system]).sort());
    for (const { file, outcome, reasons } of files)
      expect(outcome === 'imported' || reasons.length > 0, file).toBe(true);
    expect(files.filter(({ failed }) => failed)).toHaveLength(1);

    const [{ id, path }] = (await target.cliJson('memory', 'recall', 'ferry waits')).results;
    expect(target.read(path)).toMatch(/created: 2026-02-03[\s\S]*hits: 4/);
    expect(json(target.files(true))).not.toMatch(new RegExp(`${SECRET}|embedding: |^allowed-tools`));
    expect([
      (await target.cli('sync')).exitCode,
      (await target.cliJson('validate')).problems,
      (await target.cliJson('doctor')).ok,
    ]).toEqual([0, [], true]);

    await target.cli('memory', 'edit', id, '--replace', 'It sails now.');
    const after = target.files(true);
    expect((await target.cliJson('import', system, source.root)).imported).toBe(0);
    expect([target.files(true), source.files(true)]).toEqual([after, untouched]);
  },
);

test('an imported command stays untrusted, and an imported guard rule holds at once', async () => {
  const target = await setUp();
  await target.cli('import', 'maaawkit', project(SOURCES.maaawkit).root);
  expect((await target.cliJson('status')).guard.untrusted).toEqual(['oracles.test', 'bridge.agents.mate']);
  expect((await target.cliJson('guard', 'check', '--', 'drain-lock')).decision).toBe('deny');
  expect((await target.cliJson('handoff', 'read')).handoff.next).toEqual(['Survey, then dig']);
});

test('an export reads back as the very same files', async () => {
  const first = await setUp({
    'a.js': 'sail();\n',
    '.keelson/memory/records/boats/by hand.md': '---\n# Why\nown: [1]\n---\n\nÉté \u0085 ⛵\n',
    '.keelson/memory/records/by hand.md': 'Plain.',
  });
  await first.cli('memory', 'confirm', (await first.cliJson('memory', 'add', 'It sails', '--cite', 'a.js:1')).id);
  await first.cli('memory', 'archive', (await first.cliJson('memory', 'add', 'It rows')).id);
  await first.cli('task', 'note', 'Check the mast');
  await first.cli('handoff', 'write', 'Reach port');
  const second = project();
  second.write({ '../all.jsonl': (await first.cli('memory', 'export')).stdout });
  expect((await second.cliJson('memory', 'import', '../all.jsonl')).skipped).toEqual([]);
  const memory = (made) => Object.entries(made.files(true)).filter(([path]) => path.startsWith('.keelson/memory'));
  expect(memory(second)).toEqual(memory(first));
  expect(await second.cliJson('memory', 'import', '../all.jsonl')).toMatchObject({ imported: 0, skipped: [] });
  second.write({
    '../bad.jsonl': json({ body: 'x', stored: { file: '../rules/a.md', before: '', after: '', attached: {} } }),
  });
  expect((await second.cli('memory', 'import', '../bad.jsonl')).exitCode).toBe(2);
});

test('init offers the test command, and trusts it only when it is given', async () => {
  const made = project({ 'package.json': '{"scripts": {"test": "true"}}' });
  expect((await made.cliJson('init', '--hosts', 'claude', '--yes')).offers).toEqual([
    expect.stringContaining('--oracle "npm test"'),
  ]);
  expect(made.read('.keelson/config.json')).not.toContain('oracles');
  made.configure({ oracles: { other: 'make' } });
  await made.cli('init', '--oracle', 'npm test');
  expect((await made.cliJson('status')).guard.untrusted).toEqual(['oracles.other']);
  expect((await made.cliJson('loop', 'start', 'x', '--oracle', 'test')).oracle).toBe('npm test');
});
