import { byName } from '../effects.ts';
import { followJust } from './just.ts';
import { followMake } from './make.ts';
import { followMise } from './mise.ts';
import { functionsIn, tableIn } from './python.ts';
import { followRake } from './rake.ts';
import type { TaskRunner } from './recipe.ts';
import { followTaskfile } from './taskfile.ts';

export const taskRunners = byName<TaskRunner>({
  'make gmake mingw32-make': followMake,
  just: followJust,
  mise: followMise,
  'task go-task': followTaskfile,
  'rake rails': followRake,
  'invoke inv': functionsIn('tasks.py'),
  fab: functionsIn('fabfile.py'),
  nox: functionsIn('noxfile.py'),
  poe: tableIn('pyproject.toml', 'tool.poe.tasks'),
  pdm: tableIn('pyproject.toml', 'tool.pdm.scripts', 'run'),
  pipenv: tableIn('Pipfile', 'scripts', 'run'),
  pixi: tableIn('pixi.toml', 'tasks', 'run'),
});
