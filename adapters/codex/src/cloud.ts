// developers.openai.com/codex/cloud/environments
import type { CloudPlan, HostContext } from '@keelson/core';

export const cloud = (_: HostContext, script: string): CloudPlan => ({
  edits: [],
  steps: [
    `Codex reads no file for this. In the environment's settings, put \`sh ${script}\` in the setup script and the maintenance script.`,
  ],
});
