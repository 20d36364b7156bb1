// The answer to a call that could not be checked. The launcher has its own copy, for when the runtime is damaged.

import type { HookCall, HookCodec, HookOutput } from '@keelson/core';
import { attempt } from '@keelson/core';

const REFUSAL = {
  decision: 'deny',
  reason:
    'Keelson could not check this call, and the strict level lets nothing through unchecked. The user can restore .keelson/hooks from git, and `keelson doctor` shows the cause.',
} as const;

// With no codec there is no way to speak the host's format, but hosts agree that this exit code blocks a call.
const BLOCKING_EXIT_CODE = 2;

/** Every host names the tool in a tool call, at the top of the payload or one level down. */
function namesATool(payload: object): boolean {
  const parts = [payload, ...Object.values(payload)];
  return parts.some((part) => Object.keys(Object(part)).some((key) => /^tool(_?name|_?call|_info)?$/i.test(key)));
}

/**
 * Refuses a tool call at the strict level. Nothing else is refused: some hosts block every call when a hook crashes,
 * and a refused stop would send the agent round for ever. `call` is undefined when the payload cannot be read.
 */
export function answerUnchecked(
  isStrict: boolean,
  codec: HookCodec | undefined,
  call: HookCall | undefined,
): HookOutput {
  const inHostsFormat = attempt(() => {
    const event = call && codec?.decode(call);
    const isToolCall = !call || event?.type === 'before-tool';
    return codec?.encode(isStrict && isToolCall ? { refusal: REFUSAL } : {}, event);
  });
  if (inHostsFormat) return inHostsFormat;
  if (!isStrict || (call && !namesATool(call.payload))) return { stdout: '{}' };
  return { stdout: '', stderr: `${REFUSAL.reason}\n`, exitCode: BLOCKING_EXIT_CODE };
}

export const codecFileOf = (host: string): string => `./${host.replace(/[^\w-]/g, '')}.codec.cjs`;
