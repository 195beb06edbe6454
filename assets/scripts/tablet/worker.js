// Runs Python, in place of Flet's own worker. That would unpack every package, and fetch them one by one.
const SITE = new URL("../../../", import.meta.url);
const flet = { documentUrl: SITE.href };
const early = [];
let toChannel = (message) => early.push(message);

// Pyodide keeps off WebAssembly's garbage collection, which crashes an iPad, if the user agent names one.
if (self.name) Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} ${self.name}` });

onmessage = ({ data }) => (data instanceof Uint8Array ? flet.send(data) : toChannel(data));

function toFlutter(frame) {
  const bytes = frame.toJs();
  postMessage(bytes, [bytes.buffer]);
}

async function archive(name) {
  const response = await fetch(new URL(`python/${name}.bin`, SITE));
  if (!response.ok) throw new Error(`${name}.bin: ${response.status}`);
  return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

async function runtime() {
  const [{ loadPyodide }, library] = await Promise.all([import(new URL("pyodide/pyodide.mjs", SITE)), archive("library")]);
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const pyodide = await loadPyodide({ stdLibURL, env: { PYDANTIC_DISABLE_PLUGINS: "__all__" } });
  URL.revokeObjectURL(stdLibURL);
  // After a crash, Pyodide would go on running Python's tasks on a broken heap, and tell nobody.
  pyodide._api.on_fatal = () => {
    postMessage({ name: "python-crashed" });
    close();
  };
  return pyodide;
}

async function start() {
  const [pyodide, packages, native, app] = await Promise.all([runtime(), ...["packages", "native", "app"].map(archive)]);
  pyodide.registerJsModule("flet_js", flet);
  // Most of this is never imported, so it stays packed. The other two need real files.
  pyodide.FS.writeFile("/packages.zip", packages, { canOwn: true });
  for (const each of [native, app]) pyodide.unpackArchive(each, "zip", { extractDir: "/app" });
  pyodide.runPython("import sys; sys.path += ['/app', '/packages.zip']");

  const [channel, receive] = pyodide.pyimport("moderator.tablet.worker").open_channel((each) => postMessage(each));
  toChannel = receive;
  early.splice(0).forEach((message) => receive(message));
  await pyodide.pyimport("moderator.tablet.main").start(channel);
  await flet.start_connection(toFlutter);
  postMessage({ name: "python-started" });
}

start().catch((error) => postMessage({ name: "python-failed", data: String(error) }));
