// What a hook codec may import. A codec is committed to each project, so this entry stays tiny.
export * from '@keelson/core/codec';
