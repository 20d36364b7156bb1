// Finds a check's matches in a text, in bounded time whatever the pattern is.
import type { ChildProcess } from 'node:child_process';
import { createContext, Script } from 'node:vm';
import { errorCode, errorMessage } from '@keelson/core';
import { expressionOf, type RuleCheck } from '@keelson/rules/checks';
import type { Answer, Question } from './parser-process.ts';

/** Offsets in a text. */
export interface Span {
  start: number;
  end: number;
}

/** `failure` says why there is no answer. With neither, the pattern is not code of the file's language. */
export interface Outcome {
  spans?: Span[];
  failure?: string;
}

export interface Searcher {
  search(check: Pick<RuleCheck, 'kind' | 'pattern'>, file: string, text: string): Promise<Outcome>;
  close(): void;
}

const TEXT_LIMIT_MS = 1000;
/** It includes starting the process, and parsing. */
const CODE_LIMIT_MS = 5000;
const MAX_MATCHES = 50_000;

const tooSlow = (limit: number): Outcome => ({ failure: `It took more than ${limit / 1000} s.` });

const script = new Script('work()');
let context: { work?: () => unknown } | undefined;

function searchText(pattern: string, text: string): Outcome {
  const spans: Span[] = [];
  context ??= createContext({});
  context.work = () => {
    for (const { index, 0: match } of text.matchAll(expressionOf(pattern)))
      if (spans.push({ start: index, end: index + match.length }) > MAX_MATCHES) return;
  };
  try {
    script.runInContext(context, { timeout: TEXT_LIMIT_MS });
    return { spans };
  } catch (error) {
    const isSlow = errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    return isSlow ? tooSlow(TEXT_LIMIT_MS) : { failure: `${errorMessage(error)}.` };
  }
}

async function startParser(): Promise<ChildProcess> {
  const [{ spawn }, { commandLine }] = await Promise.all([import('node:child_process'), import('./parser-process.ts')]);
  return spawn(process.execPath, commandLine, { stdio: ['ignore', 'ignore', 'ignore', 'ipc'], windowsHide: true });
}

/** `isAlive` is false when the process can take no more questions. */
function ask(parser: ChildProcess, question: Question): Promise<Outcome & { isAlive?: boolean }> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => settle(tooSlow(CODE_LIMIT_MS)), CODE_LIMIT_MS);
    const onAnswer = ({ spans, error }: Answer) => settle({ spans, failure: error, isAlive: true });
    const onExit = () => settle({ failure: 'The parser crashed.' });
    function settle(outcome: Outcome & { isAlive?: boolean }): void {
      clearTimeout(timer);
      parser.off('message', onAnswer).off('exit', onExit);
      resolve(outcome);
    }
    parser.on('message', onAnswer).on('exit', onExit).removeAllListeners('error');
    parser.on('error', (error) => settle({ failure: `The parser could not be run: ${error.message}.` }));
    parser.send?.(question);
  });
}

/** The parser starts with the first `code` search. Ask one thing at a time, and close it at the end. */
export function openSearcher(): Searcher {
  let parser: ChildProcess | undefined;
  function close(): void {
    parser?.kill('SIGKILL');
    parser = undefined;
  }
  async function searchCode(question: Question): Promise<Outcome> {
    parser ??= await startParser();
    const { isAlive, ...outcome } = await ask(parser, question);
    if (!isAlive) close();
    return outcome;
  }
  return {
    close,
    async search({ kind, pattern }, file, text) {
      const outcome = kind === 'code' ? await searchCode({ pattern, file, text }) : searchText(pattern, text);
      return (outcome.spans?.length ?? 0) > MAX_MATCHES ? { failure: 'It matches over 50,000 times.' } : outcome;
    },
  };
}
