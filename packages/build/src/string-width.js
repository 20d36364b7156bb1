// Stands in for `string-width`, with which yargs lays out help. The real one builds a segmenter and large emoji
// patterns as it loads, which more than doubles what yargs costs each command. Help is plain text with no colours or
// wide characters, so its length is its width.
export default function stringWidth(text) {
  return text.length;
}
