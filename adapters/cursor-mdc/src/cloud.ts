// cursor.com/docs/cloud-agent/setup
import type { CloudPlan, HostContext } from '@keelson/core';
import { objectIn } from '@keelson/core/codec';

const FILE = '.cursor/environment.json';

/** `start` is not awaited, so it has to be `install`. */
export function cloud({ tree }: HostContext, script: string): CloudPlan {
  const command = `sh ${script}`;
  const { install } = objectIn(tree.json(FILE));
  if (install !== undefined)
    return {
      edits: [],
      steps: String(install).includes(script) ? [] : [`${FILE} has your own "install". Add \`&& ${command}\` to it.`],
    };
  return {
    edits: [{ file: FILE, path: ['install'], as: 'default', value: command }],
    steps: tree.has(FILE)
      ? []
      : [`${FILE} overrides the environment in your team's settings. If you have one there, copy it into this file.`],
  };
}
