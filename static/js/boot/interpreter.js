/** Emscripten would compile a small module for each of OpenGL's 274 functions, to have its address. */
function withoutOpenGL(imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const get = (addresses, name) => (name.startsWith("emscripten_gl") ? nowhere : addresses[name]);
  return { ...imports, "GOT.func": new Proxy(imports["GOT.func"], { get }) };
}

/**
 * Compile the interpreter while its scripts are still loading, and give Pyodide the result. It also
 * brings a refusal into the open: Pyodide would only log a warning, and hang.
 */
export function compileAhead(response) {
  const { instantiateStreaming } = WebAssembly;
  const compiled = WebAssembly.compileStreaming(response);
  const asked = new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_, imports) => {
      WebAssembly.instantiateStreaming = instantiateStreaming;
      resolve(imports);
      return instantiated;
    };
  });
  const instantiated = Promise.all([compiled, asked]).then(async ([module, imports]) => ({
    module,
    instance: await WebAssembly.instantiate(module, withoutOpenGL(imports)),
  }));
  return instantiated;
}
