/** The module and all it imports, as the text of one CommonJS script with no dependencies. */
declare module '*?standalone' {
  const script: string;
  export default script;
}

/** A precompiled Ajv validator for each entry of the module's `schemas` export. */
declare module '*?validators' {
  const validators: Record<string, (data: unknown) => boolean>;
  export default validators;
}

/** The `keelson` field of every adapter's package.json, so one adapter can name the files of the others. */
declare module 'keelson:hosts' {
  const hosts: { id: string; name: string; markers: string[]; hookFiles: string[] }[];
  export default hosts;
}

/** The file's text, as it is. */
declare module '*?text' {
  const text: string;
  export default text;
}

/** The text of each file under the folder, by its relative path. */
declare module '*?folder' {
  const files: Record<string, string>;
  export default files;
}
