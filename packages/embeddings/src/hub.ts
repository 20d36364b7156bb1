// Requests to the model hub, which limits their rate: huggingface.co/docs/hub/rate-limits.
import { setTimeout as sleep } from 'node:timers/promises';

const ATTEMPTS = 4;
/** The hub counts requests in windows of five minutes, so no honest wait is longer. */
const MAX_WAIT_SECONDS = 300;

/** What the answer asks for, as in `RateLimit: "resolvers";r=0;t=55`. Otherwise the wait doubles from a second. */
function secondsToWait(headers: Headers, attempt: number): number {
  const asked = /\bt=(\d+)/.exec(headers.get('ratelimit') ?? '') ?? /^(\d+)$/.exec(headers.get('retry-after') ?? '');
  return Math.min(asked ? Number(asked[1]) : 2 ** (attempt - 1), MAX_WAIT_SECONDS);
}

/** `fetch`, tried again while the hub is busy or failing. */
export async function askHub(url: string, init: RequestInit, progress: (message: string) => void): Promise<Response> {
  for (let attempt = 1; ; attempt += 1) {
    const response = await fetch(url, init);
    const { status, headers } = response;
    if (status !== 429 && status < 500) return response;
    await response.body?.cancel();
    if (attempt === ATTEMPTS) throw new Error(`the hub answered ${status} ${ATTEMPTS} times`);
    // Every answer may say when the window ends, which matters only once the limit is reached.
    const seconds = secondsToWait(status === 429 ? headers : new Headers(), attempt);
    progress(`The hub answered ${status}. Trying again in ${seconds} s…`);
    await sleep(seconds * 1000);
  }
}
