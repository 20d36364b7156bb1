import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { judgeTool, listRules } from '../src/index.ts';
import { facts, policy } from './scene.js';

/** `tool` is `server/name`, or a name alone. */
function judge(tool, input = {}, more = {}) {
  const [name, server] = tool.split('/').reverse();
  return judgeTool({ name, server, input }, { facts, policy: { ...policy, ...more } });
}
const ruleOf = (tool, input) => judge(tool, input).rule;

describe('by name', () => {
  test.each([
    ...['github/delete_repository', 'github_delete_repo', 'github-delete_repo', 'mcp__github__DELETE_REPO'],
    ...['mongo/dropDatabase', 'mongodb/drop-collection', 'cloudflare/r2_bucket_delete', 'aws/DeleteDBInstance'],
    ...['neon/reset_from_parent', 'supabase/reset_branch', 'k8s/helm_uninstall', 'aws/terminateInstances'],
    ...['vercel/remove_domain', 'redis/flushall', 'sqs/purge_queue', 'drive/empty_trash', 'mem/delete_all_memories'],
    ...['jira/delete_issues_by_label', 'label-studio_delete_project', 'db/find_and_delete', 'iam/delete_policy'],
  ])('%s asks', (tool) => expect(judge(tool)).toMatchObject({ decision: 'ask', rule: 'tool.delete' }));

  test.each([
    ...['github/list_branches', 'mail/list_deleted_items', 'aws/get_delete_status', 'rds/set_delete_protection'],
    ...['github/delete_label', 'linear/deleteComment', 'jira/delete_comment_from_issue', 'mail/delete_draft'],
    ...['playwright/browser_cookie_delete', 'playwright/browser_drop', 'chrome/remove_tab', 'k8s/pods_delete'],
    ...['github/remove_user_from_project', 'mongodb/drop-index', 'text/truncate_text', 'shell/force_terminate'],
    ...['memory/delete_entities', 'git/git_reset', 'dropbox/list_folder', 'github/delete_pending_review'],
  ])('%s passes', (tool) => expect(judge(tool)).toMatchObject({ decision: 'allow', findings: [] }));

  test('the rule is listed, follows the level and can be lifted', () => {
    expect(listRules().map(({ id }) => id)).toContain('tool.delete');
    expect(judge('github/delete_repo', {}, { level: 'strict' }).decision).toBe('deny');
    expect(judge('github/delete_repo', {}, { exceptions: [{ rule: 'tool.delete' }] }).decision).toBe('allow');
  });

  test('the message names the tool and what it would delete', () => {
    expect(judge('github/delete_repo', { repo: 'shop' }).reason).toContain('`github/delete_repo repo=shop`');
  });
});

test.each([
  ['ops/manage_project', { action: 'Delete' }, 'tool.delete'],
  ['ops/manage_project', { action: 'list' }, null],
  ['github/label_write', { method: 'delete', name: 'bug' }, null],
  ['github/projects_write', { method: 'delete_project_item' }, null],
  ['audit/list_events', { action: 'delete' }, null],
  ['k8s/resources_delete', { kind: 'Namespace', name: 'shop' }, 'tool.delete'],
  ['k8s/resources_delete', { kind: 'Pod', name: 'web-1' }, null],
  ['k8s/resources_delete', { kind: 'Namespace', dryRun: true }, null],
  ['api/graphql', { query: 'mutation Go { gone: projectDelete(id: 1) { ok } }' }, 'tool.delete'],
  ['api/graphql', { query: 'query { deleteLog { id } }' }, null],
  ['hub/call_tool', { name: 'delete_bucket', arguments: { name: 'photos' } }, 'tool.delete'],
  ['hub/describe_tool', { tool_name: 'delete_bucket' }, null],
  ['hub/batch', { calls: [{ tool: 'execute_sql', args: '{"query": "drop table t"}' }] }, 'db.drop'],

  ['supabase/execute_sql', { project_id: 'p', query: 'DROP TABLE users' }, 'db.drop'],
  ['supabase_apply_migration', { name: 'tidy', query: 'alter table t drop column c;' }, 'db.drop'],
  ['neon/run_sql', { params: { sql: 'delete from users' } }, 'db.every-row'],
  ['neon/run_sql_transaction', { sqlStatements: ['select 1 -- first', 'truncate orders'] }, 'db.drop'],
  ['neon/run_sql_transaction', { sqlStatements: ['begin', 'truncate orders', 'rollback'] }, null],
  ['neon/explain_sql_statement', { sql: 'delete from users', analyze: true }, 'db.every-row'],
  ['neon/explain_sql_statement', { sql: 'delete from users', analyze: false }, null],
  ['postgres/query', { sql: "select * from log where text = 'drop table t'" }, null],
  ['postgres/query', { sql: 'delete from users where id = 4' }, null],
  ['mongodb/delete-many', { collection: 'users', filter: {} }, 'db.mongo'],
  ['mongodb/update-many', { collection: 'users', update: { $set: { a: 1 } } }, 'db.mongo'],
  ['mongodb/delete-many', { collection: 'users', filter: { name: 'x' } }, null],
  ['mongodb/insert-many', { collection: 'log', documents: [{ action: 'delete', command: 'rm -rf /' }] }, null],
  ['mongo/run', { script: 'db.users.drop()' }, 'db.mongo'],
  ['redis/execute_command', { command: 'FLUSHALL' }, 'db.redis'],
  ['redis/delete', { key: 'session:1' }, null],
  ['redis/delete', { key: 'session:*' }, 'tool.delete'],

  ['desktop-commander/start_process', { command: 'git reset --hard' }, 'git.reset-hard'],
  ['desktop-commander/start_process', { command: 'rm -rf *', cwd: 'dist' }, null],
  ['desktop-commander/start_process', { command: 'echo "unclosed' }, 'command.unreadable'],
  ['desktop-commander/start_process', { command: 'rd /s /q src', shell: 'cmd.exe' }, 'files.uncommitted-work'],
  ['desktop-commander/interact_with_process', { input: 'rm -rf ~' }, 'files.root-or-home'],
  ['desktop-commander/interact_with_process', { input: 'print(len(rows))' }, null],
  ['shell/run', { command: 'rm', args: ['-r', 'src'] }, 'files.uncommitted-work'],
  ['windows/PowerShell', { command: 'Remove-Item src -Recurse' }, 'files.uncommitted-work'],
  ['k8s/pods_exec', { name: 'db', command: ['sh', '-c', 'rm -rf /var/lib/data'] }, 'files.outside-project'],
  ['e2b/run_command', { command: 'rm -rf /home/user/work' }, null],
  [
    'runner/execute_code',
    { language: 'Python', code: "import shutil; shutil.rmtree('src')" },
    'files.uncommitted-work',
  ],
  ['cloud/run_gcloud_command', { args: ['projects', 'delete', 'shop'] }, 'cloud.delete'],
  ['git/git_reset', { mode: 'hard' }, 'git.reset-hard'],
  ['git/git_push', { branch: 'feature/x' }, null],

  ['filesystem/read_text_file', { path: '/repo/.env' }, 'secrets.read'],
  ['filesystem/read_multiple_files', { paths: ['package.json', '~/.ssh/id_rsa'] }, 'secrets.read'],
  ['commander/start_search', { path: '.env', pattern: 'KEY', searchType: 'content' }, 'secrets.read'],
  ['filesystem/search_files', { path: '/repo', pattern: '.env' }, null],
  ['files/wipe_folder', { path: 'src' }, 'files.uncommitted-work'],
  ['filesystem/get_file_info', { path: '/repo/.env' }, null],
  ['filesystem/write_file', { path: '.keelson/config.json', content: '{}' }, 'keelson.tamper'],
  ['filesystem/write_file', { path: 'docs/a.md', content: 'Never run rm -rf /' }, null],
  ['filesystem/edit_file', { path: 'legal/a', edits: [{ oldText: 'a', newText: 'b' }] }, 'paths.protected'],
  ['filesystem/move_file', { source: '/repo/.git', destination: '/tmp/old' }, 'files.git-folder'],
  ['filesystem/move_file', { source: 'docs/old.md', destination: 'docs/new.md' }, null],
  ['files/delete_directory', { path: 'src' }, 'files.uncommitted-work'],
  ['files/delete_directory', { path: 'dist' }, null],
  ['github/get_file_contents', { owner: 'o', repo: 'r', path: '.env' }, null],
  ['s3/delete_file', { bucket: 'b', path: 'dist/a.js' }, 'tool.delete'],

  ['http/request', { method: 'DELETE', url: 'https://example.com/v1/volumes/1' }, 'cloud.http-delete'],
  ['api/call', { method: 'delete', path: '/repos/team/app' }, 'cloud.http-delete'],
  ['api/call', { method: 'DELETE', path: '/repos/team/app/issues/comments/7' }, null],
  ['http/request', { method: 'DELETE', url: 'http://localhost:3000/items/1' }, null],
  ['http/request', { method: 'GET', url: 'https://example.com/delete' }, null],

  ['linear/create_issue', { title: 'DROP TABLE users', description: 'rm -rf /' }, null],
  ['supabase/search_docs', { query: 'drop table users' }, null],
  ['context7/query-docs', { query: 'truncate a table' }, null],
  ['wiki/query', { query: 'drop table without losing the views' }, null],
  ['warehouse/query', { query: 'drop table views' }, 'db.drop'],
  ['notes/save_snippet', { command: 'rm -rf /', sql: 'drop table t' }, null],
  ['keelson/guard_log', { command: 'rm -rf /', action: 'delete' }, null],
  ['keelson-loop_start', { command: 'rm -rf /' }, null],
  ['keelson-shop-db/delete_database', {}, 'tool.delete'],
])('%s with %j: %s', (tool, input, rule) => expect(ruleOf(tool, input)).toBe(rule));

test('a credential in a written file is refused, and is not echoed', () => {
  const token = `ghp_${'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hL3nR6'}`;
  const verdict = judge('filesystem/write_file', { path: 'src/a.ts', content: `key = "${token}"` });
  expect(verdict.decision).toBe('deny');
  expect(JSON.stringify([verdict, judge('api/delete_app', { token })])).not.toContain(token);
});

test('more than can be checked asks, and data of any size passes', () => {
  const many = (item) => Array.from({ length: 50_000 }, () => item);
  expect(ruleOf('shell/run', { commands: many('true') })).toBe('command.unreadable');
  expect(ruleOf('db/batch', { statements: many({ sql: 'select 1' }) })).toBe('command.unreadable');
  expect(ruleOf('db/execute_sql', { sql: 'select 1;'.repeat(200_000) })).toBe('command.unreadable');
  expect(ruleOf('mongodb/insert-many', { documents: many({ a: 1 }) })).toBeNull();
  const loop = {};
  loop.params = loop;
  expect(ruleOf('api/call', loop)).toBeNull();
});

test('any arguments get a verdict, and no argument lifts a deletion but a dry run', () => {
  const key = fc.constantFrom('command', 'sql', 'args', 'path', 'edits', 'calls', 'params', 'filter', 'cwd', 'code');
  const inputs = fc.oneof(fc.jsonValue(), fc.object({ key, maxDepth: 3 }));
  const tools = fc.constantFrom('shell/run', 'db/query', 'fs/edit_file', 'fs/move_file', 'git/git_push', '');
  fc.assert(
    fc.property(tools, inputs, (tool, input) => {
      expect(['allow', 'ask', 'deny']).toContain(judge(tool, input).decision);
      expect(judge('github/delete_repo', input).decision).not.toBe('allow');
    }),
    { seed: 15, numRuns: 300 },
  );
});
