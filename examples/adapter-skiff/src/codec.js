// Skiff's hook protocol. This is committed to each project, so it imports only the kit's small codec entry.
import { commandAction, eventType, jsonOutput, pathAction, textIn, writeActions } from '@keelson/adapter-kit/codec';

/** Skiff's events, and what each means to Keelson. */
export const EVENTS = { open: 'start', message: 'prompt', beforeTool: 'before-tool', finish: 'stop' };

function actionsOf({ tool, input }) {
  if (tool === 'shell') return commandAction(textIn(input, 'command'));
  if (tool === 'view') return pathAction('read', textIn(input, 'path'));
  if (tool === 'save') return writeActions(input);
  return [];
}

/** @type {import('@keelson/adapter-kit').HookCodec} */
export const codec = {
  decode({ payload }) {
    const name = textIn(payload, 'event') ?? '';
    const type = eventType(EVENTS, name);
    if (!type) return undefined;
    return {
      type,
      name,
      session: textIn(payload, 'conversation') ?? '',
      cwd: textIn(payload, 'folder'),
      prompt: textIn(payload, 'text'),
      actions: actionsOf(payload),
      takesContext: type !== 'stop',
      canAsk: false,
    };
  },

  // With nothing to say this gives `{}`, which leaves Skiff's own permissions in charge.
  encode: ({ refusal, context, resume }) => jsonOutput({ refuse: refusal?.reason, note: context, carryOn: resume }),
};
