import { utf8 } from "./utf8";

/** Undoes pack in web/cmd/site/pack.go: two digits of base 91 for every 13 bits of gzip. */
export function unpack(text: string): Response {
  const values = new Uint8Array(128);
  for (let code = 33, value = 0; code < 127; code++) {
    if (!'"<\\'.includes(String.fromCharCode(code))) values[code] = value++;
  }
  const digits = utf8(text);
  const bytes = new Uint8Array(digits.length);
  for (let i = 0, size = 0, held = 0, bits = 0; i < digits.length; i += 2) {
    held |= ((values[digits[i] as number] as number) + 91 * (values[digits[i + 1] as number] as number)) << bits;
    // One or two bytes are whole. Writing both spares a branch that cannot be predicted.
    bytes[size] = held;
    bytes[size + 1] = held >> 8;
    bits += 13;
    size += bits >> 3;
    held >>= bits & 24;
    bits &= 7;
  }
  const zipped = bytes.subarray(4, 4 + new DataView(bytes.buffer).getUint32(0, true));
  const stream = new Response(zipped).body as ReadableStream<Uint8Array<ArrayBuffer>>;
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), {
    headers: { "Content-Type": "application/wasm" },
  });
}
