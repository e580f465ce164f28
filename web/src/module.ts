import { decompress } from "lzma1";

/**
 * Unpacks a WebAssembly module that the script holds as base64. So there is no file to fetch and nothing to
 * await, in Node, a bundler or a plain page; and with LZMA the download is a fifth smaller than the gzipped module.
 */
export function unpacked(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return decompress(bytes);
}
