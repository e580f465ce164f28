/** build.js inlines these. */
declare module "*.wasm.zst" {
  const base64: string;
  export default base64;
}
