// A hook's input and output. Node's streams would do, but take longer to load than the rest of a call.
import { readSync, writeSync } from 'node:fs';
import { errorCode, type HookOutput } from '@keelson/core';

/** A pipe that the host opened without blocking is sometimes not ready. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

function readInto(piece: Buffer): number {
  try {
    return whenReady(() => readSync(0, piece));
  } catch (error) {
    // This is how a pipe ends on Windows.
    if (errorCode(error) === 'EOF') return 0;
    throw error;
  }
}

/** Piece by piece, so that a pause in the middle loses nothing of what came before it. */
export function readInput(): string {
  const pieces: Buffer[] = [];
  const piece = Buffer.allocUnsafe(64 * 1024);
  for (;;) {
    const length = readInto(piece);
    if (length === 0) return Buffer.concat(pieces).toString();
    pieces.push(Buffer.from(piece.subarray(0, length)));
  }
}

export function finish({ stdout, stderr, exitCode = 0 }: HookOutput): void {
  for (const [descriptor, text] of [
    [1, stdout],
    [2, stderr],
  ] as const) {
    let rest = Buffer.from(text ?? '');
    while (rest.length > 0) rest = rest.subarray(whenReady(() => writeSync(descriptor, rest)));
  }
  process.exitCode = exitCode;
}
