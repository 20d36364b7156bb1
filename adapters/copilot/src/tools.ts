// What the tools of both engines do. VS Code's are in microsoft/vscode, extensions/copilot, toolNames.ts.
import {
  type Action,
  commandAction,
  delegateAction,
  objectIn,
  type Payload,
  patchActions,
  pathAction,
  searchActions,
  textIn,
  toolAction,
  writeActions,
} from '@keelson/core/codec';

/** Tools that change no file of the project. `sql` works on the conversation's own scratch database. */
const HARMLESS = [
  'glob skill sql session_store_sql report_intent update_todo ask_user task_complete exit_plan_mode show_file',
  'read_bash stop_bash list_bash read_powershell stop_powershell list_powershell read_agent write_agent list_agents',
  'web_fetch web_search fetch_copilot_cli_documentation store_memory',
  'semantic_search file_search test_search search_workspace_symbols list_dir read_project_structure view_image',
  'get_errors get_changed_files get_vscode_api get_terminal_output get_task_output testFailure tool_search',
  'terminal_selection terminal_last_command kill_terminal copilot_getNotebookSummary read_notebook_cell_output',
  'fetch_webpage github_repo github_text_search manage_todo_list memory resolve_memory_file_uri switch_agent',
  'search_subagent explore_subagent vscode_askQuestions vscode_reviewPlan vscode_get_confirmation read_page',
];

const terminalShell = () => (process.platform === 'win32' ? 'powershell' : undefined);

function taskActions({ task, workspaceFolder }: Payload): Action[] {
  const command = textIn(task, 'command');
  if (command === undefined) return [];
  // VS Code quotes an argument that has a space in it, and leaves the others to the shell.
  const args = [objectIn(task).args ?? []].flat().map((arg) => (/\s/.test(`${arg}`) ? `"${arg}"` : arg));
  const cwd = typeof workspaceFolder === 'string' ? workspaceFolder : undefined;
  return commandAction([command, ...args].join(' '), { shell: terminalShell(), cwd });
}

function editorSearch(input: Payload): Action[] {
  const chosen = textIn(input, 'includePattern') ?? '';
  return searchActions({
    [/[*?[{]/.test(chosen) ? 'glob' : 'path']: chosen,
    pattern: textIn(input, 'query'),
    isLiteral: input.isRegexp === false,
    seesIgnored: input.includeIgnoredFiles === true,
  });
}

/** Undefined for a tool that is not known here. */
function knownActions(tool: string, input: Payload): Action[] | undefined {
  const command = textIn(input, 'command', 'input');
  if (/^(write_)?bash$/i.test(tool)) return commandAction(command);
  if (/^(write_)?powershell$/.test(tool)) return commandAction(command, { shell: 'powershell' });
  if (/^(run_in_terminal|runTerminalCommand|send_to_terminal)$/.test(tool))
    return commandAction(command, { shell: terminalShell() });
  if (tool === 'create_and_run_task') return taskActions(input);
  if (/^(view|read_file|Read)$/.test(tool)) return pathAction('read', textIn(input, 'path', 'filePath'));
  if (tool === 'grep_search') return editorSearch(input);
  if (/^(grep|rg)$/i.test(tool)) {
    const search = { path: input.paths ?? input.path, glob: input.glob, pattern: textIn(input, 'pattern') };
    return input.output_mode === 'content' ? searchActions(search) : [];
  }
  if (tool === 'edit_notebook_file') return writeActions({ ...input, code: [input.newCode ?? []].flat().join('\n') });
  if (/^(create|edit|write|create_file|(multi_)?replace_string_in_file|insert_edit_into_file)$/i.test(tool))
    return writeActions(input);
  if (/^(task|runSubagent)$/.test(tool)) return delegateAction(textIn(input, 'prompt'));
  return HARMLESS.some((names) => names.split(' ').includes(tool)) ? [] : undefined;
}

export function actionsOf(tool: string, input: unknown): Action[] {
  const patch = typeof input === 'string' && !input.startsWith('{') ? input : textIn(input, 'input', 'patch');
  if (/^(apply_patch|Edit)$/.test(tool) && patch) return patchActions(patch);
  // MCP tools are `<server>-<tool>` in the CLI and `mcp_<server>_<tool>` in VS Code. Both parts may hold the
  // separator, so the name stays whole.
  return knownActions(tool, objectIn(input)) ?? toolAction(tool, input);
}
