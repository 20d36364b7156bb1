// How a hook asks a running server which records fit a prompt: a line of JSON each way, over a socket that only its
// owner can open. Hosts give hooks and servers different environments, so a server leaves its address in the project.
import { lstatSync, mkdtempSync, rmdirSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { basename, dirname, join, relative, resolve } from 'node:path';
import {
  errorCode,
  layout,
  listFolder,
  localFile,
  readText,
  statOf,
  writablePath,
  writeAtomically,
} from '@keelson/core';

/** The ids of the records that fit some passages, or undefined if the server cannot say now. */
type Answer = (passages: string[]) => Promise<string[] | undefined>;

/** An open socket. */
export interface Listener {
  /** False once its address or its socket has been removed, as by `git clean` or a sweep of temporary files. */
  isReachable(): boolean;
  close(): void;
}

const DEADLINE_MS = 300;
const IDLE_MS = 5000;
const MAX_CHARACTERS = 32_000;
const MAX_STRINGS = 16;
/** macOS has room for 104 bytes in a socket's path, and the rest of it takes 28. */
const MAX_FOLDER_BYTES = 70;
const SERVERS = `${layout.local}/servers`;

const isWindows = process.platform === 'win32';
const OWN_ADDRESS = isWindows ? /^\\\\\.\\pipe\\keelson-[\da-f-]{36}$/ : /^\/.*\/keelson-\w{6}\/prompts\.sock$/;

// A hook that finds no server loads none of these.
const net = () => process.getBuiltinModule('node:net');
const randomName = () => process.getBuiltinModule('node:crypto').randomUUID();

const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.length <= MAX_STRINGS && value.every((item) => typeof item === 'string');

/** The first line that a socket receives, parsed. It fails if that is too long, or if the socket closes first. */
async function messageFrom(socket: Socket): Promise<Record<string, unknown>> {
  let text = '';
  for await (const chunk of socket.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
    text += chunk;
    if (text.length > MAX_CHARACTERS) break;
    if (text.includes('\n')) return JSON.parse(text);
  }
  throw new Error('There was no whole message.');
}

function newAddress(): string {
  if (isWindows) return `\\\\.\\pipe\\keelson-${randomName()}`;
  const usual = process.getBuiltinModule('node:os').tmpdir();
  const folder = Buffer.byteLength(usual) <= MAX_FOLDER_BYTES && statOf(usual) ? usual : '/tmp';
  // A temporary folder is made new, and for its owner alone.
  return join(mkdtempSync(resolve(folder, 'keelson-')), 'prompts.sock');
}

/** An address can come with a repository, and one that a dead server left can be taken by another user. */
function isOwn(address: string, pointer: string): boolean {
  if (!OWN_ADDRESS.test(address)) return false;
  // A pipe has no folder to check. Signal 0 fails for a process that is gone, or another user's.
  if (isWindows) return process.kill(Number.parseInt(basename(pointer), 10), 0);
  const folder = lstatSync(dirname(address));
  return folder.isDirectory() && folder.uid === process.getuid?.() && (folder.mode & 0o077) === 0;
}

/** Removes what a server has left. What cannot be removed only costs later hooks a failed connection. */
function forget(pointer: string, address: string): void {
  try {
    rmSync(pointer, { force: true });
    if (isWindows) return;
    rmSync(address, { force: true });
    rmdirSync(dirname(address));
  } catch {}
}

/** Answers this project's hooks. */
export async function listen(root: string, answer: Answer): Promise<Listener> {
  const pointer = localFile(root, `servers/${process.pid}-${randomName()}`);
  const address = newAddress();
  const sockets = new Set<Socket>();
  const server = net().createServer(async (socket) => {
    const drop = () => socket.destroy();
    sockets.add(socket);
    socket
      .on('error', drop)
      .on('close', () => sockets.delete(socket))
      .setTimeout(IDLE_MS, drop);
    try {
      const { root: asked, passages } = await messageFrom(socket);
      // A copy of the project has a copy of the address.
      const isOurs = typeof asked === 'string' && relative(root, asked) === '';
      const ids = isOurs && isStrings(passages) ? await answer(passages) : undefined;
      socket.end(`${JSON.stringify({ ids })}\n`, drop);
    } catch {
      drop();
    }
  });
  function close(): void {
    server.close();
    for (const socket of sockets) socket.destroy();
    forget(pointer, address);
  }
  try {
    await new Promise<void>((ready, fail) => server.on('error', fail).listen(address, ready));
    writeAtomically(pointer, address, 0o600);
  } catch (error) {
    close();
    throw error;
  }
  return { close, isReachable: () => Boolean(statOf(pointer) && (isWindows || statOf(address))) };
}

async function ask(root: string, name: string, passages: string[], sockets: Socket[]): Promise<string[]> {
  const pointer = join(root, writablePath(root, `${SERVERS}/${name}`));
  const address = readText(pointer) ?? '';
  try {
    if (!isOwn(address, pointer)) throw new Error("This is not the address of one of the user's servers.");
    const socket = net().connect(address);
    sockets.push(socket);
    socket.write(`${JSON.stringify({ root, passages })}\n`);
    const { ids } = await messageFrom(socket);
    if (isStrings(ids)) return ids;
    throw new Error('The server has no answer.');
  } catch (error) {
    if (['ECONNREFUSED', 'ENOENT', 'ESRCH'].includes(errorCode(error) ?? '')) forget(pointer, address);
    throw error;
  }
}

/** The first answer from any of the project's servers, or undefined if none gives one in time. */
export async function askServers(root: string, passages: string[]): Promise<string[] | undefined> {
  const names = listFolder(join(root, SERVERS)).flatMap((item) => (item.isFile() ? item.name : []));
  if (names.length === 0) return undefined;
  const sockets: Socket[] = [];
  function hangUp(): void {
    for (const socket of sockets) socket.destroy();
  }
  const deadline = setTimeout(hangUp, DEADLINE_MS);
  try {
    return await Promise.any(names.map((name) => ask(root, name, passages, sockets)));
  } catch {
    return undefined;
  } finally {
    clearTimeout(deadline);
    hangUp();
  }
}
