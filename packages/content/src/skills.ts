// An entry of its own, because the main one loads the workflows, and through them SQLite.
export { type CatalogEntry, findInCatalog, readCatalog } from './catalog.ts';
export { filesOfSkill, skillFiles, specialistFiles } from './compile.ts';
export { type Faults, readSkills, readSpecialists, type Skill } from './described.ts';
export { withPersonalSkills } from './personal.ts';
