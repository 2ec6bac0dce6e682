/** The bundler puts the module's bytes here. */
declare module "bitmaze.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}
