import { absolutePath, decodeText, KeelsonError, type OperationContext, readText, statOf } from '@keelson/core';

/** The text of a file that the user has named, which has to exist. */
export function readGivenFile(cwd: string, file: string, maxBytes?: number): string {
  const path = absolutePath(cwd, file);
  if (statOf(path)?.isFile() === false) {
    const remedy = 'Name a file. Save what a pipe would bring to one first.';
    throw new KeelsonError({ file, message: 'This is a folder, a pipe or a device.', remedy });
  }
  const text = readText(path, file, maxBytes);
  if (text === undefined)
    throw new KeelsonError({ file, message: 'There is no such file.', remedy: 'Check the path.' });
  return text;
}

/** All of stdin, however late it comes. Empty at a terminal, and over MCP, where stdin carries the protocol. */
export async function pipedText({ caller }: OperationContext): Promise<string> {
  if (caller === 'mcp' || process.stdin.isTTY) return '';
  return decodeText(await process.getBuiltinModule('node:stream/consumers').buffer(process.stdin), 'stdin');
}
