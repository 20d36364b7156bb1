export { skillFiles, specialistFiles } from './compile.ts';
export { type Lens, type Methods, readMethods } from './methods.ts';
export { type Faults, readSkills, readSpecialists, type Skill } from './skills.ts';
export { commandFault, validateContent } from './validate.ts';
