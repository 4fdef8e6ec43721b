// The server's operations. The cookie that the link set lets these requests in.

/** Whose memory this is, and what the reader may do with it. */
export const session = { projects: [], writable: false, personal: false };

const TITLES = { 401: "You are signed out", 403: "Not allowed", 404: "Not found" };

const problem = (title, message) => Object.assign(new Error(message), { title });

// A header holds bytes, and the server reads these as UTF-8.
const asBytes = (text) => String.fromCharCode(...new TextEncoder().encode(text));

// Without one in the address, the project is the one that the link was for.
const project = new URLSearchParams(location.search).get("project");

export async function call(operation, parameters = {}) {
  const named = project && { "Minna-Project": asBytes(project) };
  const response = await fetch(`v1/${operation}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...named },
    body: JSON.stringify(parameters),
  }).catch(() => {
    throw problem("Minna is not answering", "Check that minna serve is still running.");
  });
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  throw problem(TITLES[response.status], reply?.error ?? `The server replied ${response.status}.`);
}

export async function connect() {
  const status = await call("status");
  Object.assign(session, {
    name: status.project,
    projects: status.projects ?? [],
    writable: !status.read_only,
    personal: status.stores.length > 1,
  });
}
