/** The text of a file in UTF-8 or UTF-16, with or without a byte order mark, or in Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Every format begins with an ASCII character, so half of it is zero in UTF-16.
  if ((first === 0xff && second === 0xfe) || second === 0) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || first === 0) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 reads this encoding as Latin-1, which has no Š or ’.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
