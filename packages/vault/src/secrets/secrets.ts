// Locators name a secret and never hold it.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyChanges, type Env, findExecutable, formatJson, KeelsonError, parseStored, readText } from '@keelson/core';
import { redact } from '@keelson/guard/redact';
import { readDevice, requireVault, saveDevice, VAULT_FILE, type VaultOptions } from '../locate.ts';
import { dataFile } from '../log.ts';
import type { VaultFile } from '../schemas.ts';
import validators from '../schemas.ts?validators';
import { type Backend, backendOf } from './backends.ts';

/** A vault, and the environment in which its password managers run. */
export interface Keeper {
  vault: string;
  env: Env;
}

/** The default is the user's own vault and environment. */
export type KeeperOptions = Partial<Keeper> & VaultOptions;

export interface Attempt {
  at: string;
  action: string;
  name: string;
  outcome: string;
}

const AUDIT = 'secret-audit.jsonl';
const readVault = (vault: string) =>
  parseStored<VaultFile>(readText(join(vault, VAULT_FILE)) ?? '', VAULT_FILE, validators.vault);

export function keeperOf({ vault, root, env = process.env }: KeeperOptions = {}): Keeper {
  return { vault: vault ?? requireVault({ root, env }), env };
}

function refuse(message: string, remedy?: string): never {
  throw new KeelsonError({ message, remedy }, 'refused');
}

/** The locators, and whether each may be resolved on this device. */
export function listLocators(options?: KeeperOptions): { name: string; reference: string; allowed: boolean }[] {
  const { vault, env } = keeperOf(options);
  const allowed = readDevice(env)?.allowed ?? {};
  return Object.entries(readVault(vault).locators ?? {}).map(([name, reference]) => ({
    name,
    reference,
    allowed: allowed[name] === reference,
  }));
}

/** The latest attempts to check, allow or resolve a secret, oldest first. */
export function auditOf(options?: KeeperOptions, limit = Number.POSITIVE_INFINITY): Attempt[] {
  const text = readText(dataFile(keeperOf(options).vault, AUDIT), AUDIT, Number.POSITIVE_INFINITY) ?? '';
  const whole = text.split('\n').filter((line) => line.endsWith('}'));
  return whole.slice(-limit).map((line) => JSON.parse(line));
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

/** Notes where a secret is kept. It cannot be resolved until it is allowed. */
export function addLocator(options: KeeperOptions, name: string, reference: string): void {
  const { vault } = keeperOf(options);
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

/** Lets a locator be resolved on this device, with the reference that it has now. `confirm` sees that first. */
export async function allowLocator(
  options: KeeperOptions,
  name: string,
  isAllowed = true,
  confirm?: (reference: string) => Promise<boolean>,
): Promise<void> {
  const keeper = keeperOf(options);
  const shown = listLocators(keeper).find((each) => each.name === name)?.reference;
  if (isAllowed && shown && confirm && !(await confirm(shown))) refuse('Nothing was allowed.');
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
    // A key in PEM form ends in a newline. Neither `op read --no-newline` nor `bw` adds one of its own to a pipe.
    stripFinalNewline: false,
    reject: false,
    timeout: 120_000,
  } as const;
  const { failed, stdout } = await (await import('execa')).execa(program, backend[action], options);
  return failed ? undefined : `${stdout ?? ''}`;
}

/** Asks the password manager whether the item exists, without reading its answer. */
export async function checkSecret(options: KeeperOptions, name: string): Promise<boolean> {
  const keeper = keeperOf(options);
  return audited(
    keeper,
    'check',
    name,
    async ({ reference }) => (await ask(keeper, backendOf(reference), 'check')) !== undefined,
  );
}

/** Gives an allowed secret's value to `use`, and to nothing else. */
export async function withSecret<Result>(
  options: KeeperOptions,
  name: string,
  use: (value: string) => Result,
): Promise<Awaited<Result>> {
  const keeper = keeperOf(options);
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
