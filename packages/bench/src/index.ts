import { cpus } from 'node:os';
import { adoption } from './adoption.ts';
import { ageing } from './ageing.ts';
import { candidates } from './candidates.ts';
import { captureRecall } from './captures.ts';
import { checkSpeed } from './check.ts';
import { checkpoints } from './checkpoints.ts';
import { citations } from './citations.ts';
import { concepts } from './concepts.ts';
import { consolidateSpeed } from './consolidate.ts';
import { contradictions } from './contradictions.ts';
import { dashboard } from './dashboard.ts';
import { guardAccuracy, guardRealCommands, guardSpeed } from './guard.ts';
import { guardTranscripts } from './guard-transcripts.ts';
import { history } from './history.ts';
import { claims, stack } from './insight.ts';
import { memorySpeed } from './memory.ts';
import { promptQuality, promptSpeed } from './prompts.ts';
import { codeRecall, recallQuality } from './recall.ts';
import { ruleChecks } from './rule-checks.ts';
import { rules } from './rules.ts';
import { scale } from './scale.ts';
import { suggestions } from './suggestions.ts';
import { syncSpeed } from './sync.ts';
import { turnSpeed } from './turn.ts';
import { weakening } from './weakening.ts';

const benchmarks: Record<string, (args: string[]) => unknown> = {
  adoption,
  rules,
  'rule-checks': ruleChecks,
  'guard-accuracy': guardAccuracy,
  'guard-real': guardRealCommands,
  'guard-speed': guardSpeed,
  'guard-transcripts': guardTranscripts,
  turn: turnSpeed,
  check: checkSpeed,
  checkpoints,
  candidates,
  captures: captureRecall,
  citations,
  'memory-speed': memorySpeed,
  concepts,
  consolidate: consolidateSpeed,
  contradictions,
  recall: recallQuality,
  'recall-code': codeRecall,
  ageing,
  prompts: promptQuality,
  'prompt-speed': promptSpeed,
  scale,
  stack,
  claims,
  history,
  dashboard,
  suggest: suggestions,
  sync: syncSpeed,
  weakening,
};

const [name = '', ...args] = process.argv.slice(2);
const benchmark = benchmarks[name];
if (benchmark) {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  await benchmark(args);
} else {
  console.error(`Usage: npm run bench -- <${Object.keys(benchmarks).join(' | ')}>`);
  process.exitCode = 2;
}
