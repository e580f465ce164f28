// The package gives its source as its types, and that does not pass the checks here.
export function decompress(data: Uint8Array): Uint8Array;
