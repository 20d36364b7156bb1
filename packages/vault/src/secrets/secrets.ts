// Locators name a secret and never hold it.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyChanges, type Env, findExecutable, formatJson, KeelsonError, parseStored, readText } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { readDevice, saveDevice, VAULT_FILE } from '../locate.ts';
import { dataFile } from '../log.ts';
import type { VaultFile } from '../schemas.ts';
import validators from '../schemas.ts?validators';
import { type Backend, backendOf } from './backends.ts';

export interface Keeper {
  vault: string;
  env: Env;
}

export interface Attempt {
  at: string;
  action: string;
  name: string;
  outcome: string;
}

const AUDIT = 'secret-audit.jsonl';
const MAX_OUTPUT = 16 * 1024 * 1024;
const readVault = (vault: string) =>
  parseStored<VaultFile>(readText(join(vault, VAULT_FILE)) ?? '', VAULT_FILE, validators.vault);

function refuse(message: string, remedy?: string): never {
  throw new KeelsonError({ message, remedy }, 'refused');
}

export function listLocators({ vault, env }: Keeper): { name: string; reference: string; allowed: boolean }[] {
  const allowed = readDevice(env)?.allowed ?? {};
  return Object.entries(readVault(vault).locators ?? {}).map(([name, reference]) => ({
    name,
    reference,
    allowed: allowed[name] === reference,
  }));
}

export function auditOf({ vault }: Keeper): Attempt[] {
  return (readText(dataFile(vault, AUDIT), AUDIT, Number.POSITIVE_INFINITY) ?? '')
    .split('\n')
    .flatMap((line) => (line.endsWith('}') ? [JSON.parse(line)] : []));
}

/** Runs `work` on a locator, and leaves an entry whatever happens. An unknown name is not logged: it may be a value. */
async function audited<Result>(
  keeper: Keeper,
  action: string,
  name: string,
  work: (locator: ReturnType<typeof listLocators>[number]) => Promise<Result> | Result,
): Promise<Result> {
  const locator = listLocators(keeper).find((each) => each.name === name);
  const note = (outcome: string) =>
    appendFileSync(
      dataFile(keeper.vault, AUDIT),
      `${JSON.stringify({ at: new Date().toISOString(), action, name: locator?.name ?? '(unknown)', outcome })}\n`,
    );
  try {
    const result = await work(locator ?? refuse('There is no locator of that name.', 'See `keelson secret list`.'));
    note(result === false ? 'not found' : 'done');
    return result;
  } catch (error) {
    note(error instanceof KeelsonError ? `refused: ${error.problems[0]?.message}` : 'failed');
    throw error;
  }
}

export function addLocator({ vault }: Keeper, name: string, reference: string): void {
  backendOf(reference);
  if (!/^[A-Za-z_]\w{0,63}$/.test(name) || redact(`${name} ${reference}`) !== `${name} ${reference}`)
    throw new KeelsonError({
      message: 'A locator is named like an environment variable, and holds no secret.',
      remedy: 'Use a name such as DEPLOY_TOKEN.',
    });
  const stored = readVault(vault);
  applyChanges(vault, [
    {
      path: VAULT_FILE,
      before: readText(join(vault, VAULT_FILE)),
      after: formatJson({ ...stored, locators: { ...stored.locators, [name]: reference } }),
    },
  ]);
}

/** It holds on this device, and for the reference as it is now. */
export function allowLocator(keeper: Keeper, name: string, isAllowed: boolean): Promise<void> {
  return audited(keeper, isAllowed ? 'allow' : 'revoke', name, ({ reference }) => {
    const { vault = keeper.vault, allowed = {} } = readDevice(keeper.env) ?? {};
    const { [name]: _, ...others } = allowed;
    saveDevice(keeper.env, { vault, allowed: isAllowed ? { ...others, [name]: reference } : others });
  });
}

/** What the manager prints is never shown, not even its errors. */
async function ask({ env }: Keeper, backend: Backend, action: 'check' | 'read'): Promise<string | undefined> {
  const objection = backend.objection(env);
  if (objection) refuse(objection);
  const program = findExecutable(backend.program, env) ?? refuse(`${backend.program} is not installed.`);
  const options = {
    env,
    extendEnv: false,
    stdin: 'ignore',
    stderr: 'ignore',
    stdout: action === 'read' ? 'pipe' : 'ignore',
    reject: false,
    timeout: 120_000,
  } as const;
  const { failed, stdout } = await (await import('execa')).execa(program, backend[action], options);
  return failed ? undefined : `${stdout ?? ''}`;
}

export function checkSecret(keeper: Keeper, name: string): Promise<boolean> {
  return audited(
    keeper,
    'check',
    name,
    async ({ reference }) => (await ask(keeper, backendOf(reference), 'check')) !== undefined,
  );
}

/** Gives an allowed secret's value to `use`, and to nothing else. */
export async function withSecret<Result>(
  keeper: Keeper,
  name: string,
  use: (value: string) => Result,
): Promise<Awaited<Result>> {
  const value = await audited(keeper, 'resolve', name, async ({ reference, allowed }) => {
    if (!allowed) refuse(`Resolving ${name} is denied.`, `A person can run \`keelson secret allow ${name}\`.`);
    const backend = backendOf(reference);
    // A parser's error would quote the output.
    const read = await ask(keeper, backend, 'read').then(
      (output) =>
        output &&
        Promise.resolve(output)
          .then(backend.valueIn)
          .catch(() => undefined),
    );
    return read && !read.includes('\0')
      ? read
      : refuse(`${backend.program} gave no value.`, 'Check that it is unlocked, and that the item exists.');
  });
  return await use(value);
}

function masked(output: string, value: string): string {
  const encoded = [
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value),
    Buffer.from(value).toString('hex'),
    Buffer.from(value).toString('base64').replace(/.=+$/, ''),
  ];
  const forms = [value, ...encoded, ...value.split(/\r?\n/).filter((line) => line.length > 5)].sort(
    (a, b) => b.length - a.length,
  );
  return forms.reduce((text, form) => text.replaceAll(form, '***'), output);
}

/** Runs one program with the secret in its environment, under the locator's name. It does not get the managers' own tokens. */
export function runWithSecret(
  keeper: Keeper,
  name: string,
  [program = '', ...args]: readonly string[],
  cwd: string,
): Promise<{ exitCode?: number; stdout: string; stderr: string }> {
  return withSecret(keeper, name, async (value) => {
    const env = {
      ...Object.fromEntries(Object.entries(keeper.env).filter(([key]) => !/^(BWS?|OP)_/.test(key))),
      [name]: value,
    };
    const {
      exitCode,
      stdout = '',
      stderr = '',
      isMaxBuffer,
    } = await (await import('execa')).execa(program, args, {
      cwd,
      env,
      extendEnv: false,
      stdin: 'inherit',
      stripFinalNewline: false,
      reject: false,
      maxBuffer: MAX_OUTPUT,
    });
    // Output that was cut off could end in the start of the value.
    const shown = (output: string) =>
      (isMaxBuffer
        ? `${masked(output, value).slice(0, -3 * value.length)}\n[It printed over 16 MB, and was stopped.]`
        : masked(output, value)
      ).trimEnd();
    return {
      exitCode,
      stdout: shown(stdout),
      stderr: exitCode === undefined && !stderr ? `${program} could not be started, or was killed.` : shown(stderr),
    };
  });
}
