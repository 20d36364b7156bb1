import type { Piece } from '../pieces.ts';

export interface Named {
  name: string;
  /** `scope` only lends its name to what it holds, as Rust's `impl` does. */
  kind: 'function' | 'type' | 'value' | 'scope';
}

export interface Found extends Named {
  at: number;
  end: number;
  isSignature?: boolean;
}

export const extentOf = (pieces: Piece[]) => ({ at: pieces[0]?.at ?? 0, end: pieces.at(-1)?.end ?? 0 });

export const within = (scope: string, name: string) => (scope ? `${scope}.${name}` : name);
