// In place of python.js. `calls` has each of Python's calls, with its answer and the milliseconds it took.
const [handlers, outbox, calls] = [new Map(), [], []];
let wake = () => {};
const post = (message) => (outbox.push(message), wake());
const python = { on: (name, handler) => handlers.set(name, handler), tell: (name, data) => post({ name, data }) };
window.calls = calls;

async function handle({ name, data, id }) {
  if (data?.file) {
    const text = atob(data.file.base64);
    data.file = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  }
  const began = performance.now();
  try {
    const answer = await handlers.get(name)(data);
    calls.push({ name, answer, ms: performance.now() - began });
    if (id) post({ id, data: answer });
  } catch (error) {
    if (id) post({ id, error: String(error) });
  }
}

window.exchange = async (messages) => {
  messages.forEach(handle);
  if (!outbox.length) await new Promise((done) => setTimeout((wake = done), 10));
  return outbox.splice(0);
};
