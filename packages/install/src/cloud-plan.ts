// What cloud agents need to install the project's Keelson: one script, and whatever makes each host run it.
import type { AssetPlan } from '@keelson/assets';
import { type Adapter, type Config, KeelsonError, layout, plainText } from '@keelson/core';
import { holdsCredential } from '@keelson/guard/redact';
import type { TeamFiles } from '@keelson/rules';
import manifest from '../package.json' with { type: 'json' };
import template from './cloud-setup.sh?text';

export interface CloudOutputs extends Pick<AssetPlan, 'files' | 'settings'> {
  /** What a person has to do in each vendor's own settings. */
  steps: { host: string; step: string }[];
}

const SCRIPT = `${layout.hooks}/cloud-setup.sh`;
/** It has nothing that could end a quoted word in a shell. */
const PACKAGE = /^((https|git\+\w+):\/\/[\w.~%@:/#?=&+{}-]+|\.\/[\w./{}@+-]+\.tgz)$/;

function requirePackage(address: string): string {
  const problem = {
    file: layout.config,
    remedy: 'Give an https or git+ URL, or a tarball in the project as ./path.tgz.',
  };
  if (holdsCredential(address))
    throw new KeelsonError({
      ...problem,
      message: '"cloud.package" holds a credential.',
      remedy: 'Leave it out, and set KEELSON_PACKAGE in the cloud.',
    });
  if (!PACKAGE.test(address))
    throw new KeelsonError({ ...problem, message: '"cloud.package" is not an address that Keelson installs from.' });
  return address.replaceAll('{version}', manifest.version);
}

export function planCloud(served: readonly Adapter[], { cloud }: Config, team: TeamFiles): CloudOutputs {
  const planned: CloudOutputs = { files: [], settings: [], steps: [] };
  if (!cloud) return planned;
  const address = cloud.package === undefined ? '' : requirePackage(cloud.package);
  const text = plainText(template)
    .replace('<version>', manifest.version)
    .replace('<package>', () => address);
  planned.files.push({ file: SCRIPT, text, hosts: [] });
  for (const { id: host, cloud: planFor } of served) {
    const context = team.hosts.find(({ identity }) => identity.id === host)?.context;
    const { edits = [], steps = [] } = (context && planFor?.(context, SCRIPT)) ?? {};
    for (const edit of edits) {
      if ('text' in edit) planned.files.push({ ...edit, hosts: [host] });
      else planned.settings.push({ ...edit, host });
    }
    planned.steps.push(...steps.map((step) => ({ host, step })));
  }
  return planned;
}
