// What arrives with a prompt, and how long the hook takes to find it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promptContext } from '@keelson/boot';
import { layout, listFolder } from '@keelson/core';
import { hookOf, payloadOf } from './guard.ts';
import { bin, commitAll, race, repository, run, workspace } from './measure.ts';
import { prose } from './memory.ts';
import { filled, installedModel, jsonLines, mean, type Question, type Store, storeIn, storesIn } from './stores.ts';

const SETS = join(workspace, 'fixtures/prompts');
const FEW = 3;

/** Does some work while the project's MCP server is up, with the model loaded. */
async function withServer<Result>(root: string, work: () => Result): Promise<Awaited<Result>> {
  const server = spawn(process.execPath, [bin, 'mcp', 'serve'], { cwd: root, stdio: ['pipe', 'ignore', 'inherit'] });
  server.stdin.write('{"jsonrpc":"2.0","method":"notifications/initialized"}\n');
  while (listFolder(join(root, layout.local, 'servers')).length === 0) {
    if (server.exitCode !== null) throw new Error('The MCP server stopped.');
    await sleep(50);
  }
  try {
    return await work();
  } finally {
    server.stdin.end();
    await once(server, 'exit');
  }
}

type Delivery = Question & { ids: string[] };

async function deliveries({ records, questions }: Store, withModel = false): Promise<Delivery[]> {
  const memory = await filled(records);
  async function askAll(): Promise<Delivery[]> {
    const all: Delivery[] = [];
    for (const question of questions) {
      const ids: string[] = [];
      await promptContext(memory, question.query, { claim: (id) => ids.push(id) > 0 });
      all.push({ ...question, ids });
    }
    return all;
  }
  return (withModel ? withServer(memory.root, askAll) : askAll()).finally(memory.close);
}

/** The records three at a time, each time with their own prompts and with those that have no answer. */
function smallStores({ records, questions }: Store): Store[] {
  const total = Math.ceil(records.length / FEW);
  return Array.from({ length: total }, (_, part) => {
    const few = records.filter((__, at) => at % total === part);
    const isAsked = ({ evidence }: Question) => evidence.length === 0 || few.some(({ id }) => id === evidence[0]);
    return { records: few, questions: questions.filter(isAsked) };
  });
}

function summaryOf(all: Delivery[]): Record<string, number> {
  const answerable = all.filter(({ evidence }) => evidence.length > 0);
  const others = all.filter(({ evidence }) => evidence.length === 0);
  return {
    answered: mean(answerable.map(({ ids, evidence }) => Number(ids.some((id) => evidence.includes(id))))),
    'records each': mean(answerable.map(({ ids }) => ids.length)),
    'no answer, got any': mean(others.map(({ ids }) => Number(ids.length > 0))),
  };
}

export async function promptQuality([folder = SETS]: string[]): Promise<void> {
  await installedModel();
  const rows: Record<string, Record<string, number>> = {};
  for (const [name, store] of storesIn(folder)) {
    rows[`${name}, text`] = summaryOf(await deliveries(store));
    rows[`${name}, model`] = summaryOf(await deliveries(store, true));
    const small: Delivery[] = [];
    for (const each of smallStores(store)) small.push(...(await deliveries(each)));
    rows[`${name}, text, ${FEW} records`] = summaryOf(small);
  }
  console.table(rows);
}

export async function promptSpeed([size = '0']: string[]): Promise<void> {
  const { records, questions } = storeIn(join(SETS, 'shop'));
  const text = prose(3);
  const padding = Array.from({ length: Number(size) - records.length }, (_, n) => ({ id: `r${n}`, body: text(30) }));
  const root = repository('prompts', { 'empty.js': '' });
  writeFileSync(join(root, '../records.jsonl'), jsonLines([...records, ...padding]));
  run(root, ['node', bin, 'init', '--hosts', 'all']);
  run(root, ['node', bin, 'memory', 'import', '../records.jsonl']);
  commitAll(root);

  let turn = 0;
  function hook(prompt?: string): void {
    turn += 1;
    const fields = { session_id: `s${turn}`, prompt: prompt ?? questions[turn % questions.length]?.query };
    run(root, ['sh', '-c', hookOf(root)], payloadOf(root, 'UserPromptSubmit-none', fields));
  }
  const log = Array.from({ length: 2000 }, (_, n) => `${n % 50 === 0 ? 'ERROR' : 'INFO'} ${text(12)}`).join('\n');
  const contenders = {
    'empty script': () => run(root, ['sh', '-c', 'node empty.js']),
    prompt: () => hook(),
    'with 2,000 lines of log': () => hook(`${questions[0]?.query}\n${log}`),
  };
  console.log('By text');
  race(41, contenders);
  await installedModel();
  console.log('With the model');
  await withServer(root, () => race(41, contenders));
}
