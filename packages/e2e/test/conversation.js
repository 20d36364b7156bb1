import { join } from 'node:path';
import { claudeHook } from './helpers.js';

/** A conversation in Claude Code, as its hooks see it. `folder` is where it is, which may be another worktree. */
export function conversation(project, session = 'one', folder = '.') {
  const cwd = join(project.root, folder);
  const hook = (name, fields) => claudeHook(project, name, { session_id: session, cwd, ...fields });
  function call(fields, act) {
    const before = hook('PreToolUse-Bash', fields);
    if (before.permissionDecision) return before;
    act();
    return hook('PostToolUse-Bash', fields);
  }
  return {
    start: () => hook('Stop-first', { hook_event_name: 'SessionStart', source: 'startup' }),
    prompt: (prompt = 'Go on.') => hook('Stop-first', { hook_event_name: 'UserPromptSubmit', prompt }),
    shell: (command) => call({ tool_input: { command } }, () => project.run('sh', ['-c', command], { cwd: folder })),
    write: (path, content) =>
      call({ tool_name: 'Write', tool_input: { file_path: join(project.root, path), content } }, () =>
        project.write({ [path]: content }),
      ),
    stop: (answer = 'Finished.') => hook('Stop-first', { last_assistant_message: answer }),
  };
}
