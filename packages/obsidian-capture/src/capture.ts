import { redact } from '@keelson/guard/redact';
import { cipherFor, limits, parseSetupCode } from '@keelson/sync-worker';

export interface Device {
  /** The answer's status and body. It rejects when there is no network. */
  post(url: string, headers: Record<string, string>, body: string): Promise<{ status: number; text: string }>;
  save(folder: string, name: string, text: string): Promise<void>;
}

const PATIENCE_MS = 8000;

/** Sends a capture, or else saves it in the mobile inbox. Both carry one id, so one that takes both routes counts once. */
export async function capture(given: string, code: string, device: Device): Promise<string> {
  const text = redact(given.trim());
  const event = {
    id: crypto.randomUUID(),
    kind: 'capture',
    at: new Date().toISOString(),
    data: { text, via: 'obsidian' },
  };
  if (new TextEncoder().encode(JSON.stringify(event)).length > limits.eventBytes)
    throw new Error('This is too long for a capture. Save it as a note.');
  const link = parseSetupCode(code);
  let cause = code && !link ? 'The setup code is not valid.' : '';
  if (link) {
    const { headers, seal } = await cipherFor(link);
    const sending = device
      .post(`${link.url}/events/push`, headers, JSON.stringify({ events: [await seal(event)] }))
      .catch(() => undefined);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const answer = await Promise.race([
      sending,
      new Promise<undefined>((resolve) => {
        timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
      }),
    ]);
    clearTimeout(timer);
    // A hotel's login page answers 200 too.
    if (answer?.status === 200 && /"stored":/.test(answer.text)) return 'Captured.';
    cause = /"error":"(.*)"/.exec(answer?.text ?? '')?.[1] ?? 'The server could not be reached.';
  }
  await device.save(
    'captures/mobile-inbox',
    `${event.at.slice(0, 10)}-${event.id.slice(0, 8)}.md`,
    `---\nid: ${event.id}\ncreated: ${event.at}\n---\n\n${text}\n`,
  );
  return `Saved in the mobile inbox. ${cause}`.trim();
}
