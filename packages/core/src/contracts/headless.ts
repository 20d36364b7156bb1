import type { Env } from '../files/project.ts';

export interface HeadlessRequest {
  /** False asks for the host's real read-only setting. */
  write: boolean;
  /** The conversation to continue, from an earlier outcome. */
  session?: string;
  /** Where the host starts, and the project that this is a copy of. */
  cwd: string;
  root: string;
  /** A folder outside the project, in which `files` are written. */
  scratch: string;
  env: Env;
}

export interface HeadlessOutcome {
  answer: string;
  session?: string;
  /** Why the run failed, whatever its exit code. */
  error?: string;
  /** Tool calls that were refused. */
  refusals?: string[];
}

/** How to run a host for one task with nobody watching. The prompt goes on stdin. */
export interface Headless {
  launch(request: HeadlessRequest): { args: string[]; env?: Record<string, string>; files?: Record<string, string> };
  read(output: { stdout: string; stderr: string }): HeadlessOutcome;
  /** Globs of files that the host itself leaves in a project. They are no part of a job's result. */
  litter?: string[];
}
