// Drives a server with an official client: client.mjs GENERATION CALLS COMMAND [ARG...]
// It prints the tools and the result of each call. All calls are made at once.
const [generation, calls, command, ...args] = process.argv.slice(2);
const modern = generation === "modern";
const { Client } = await import(modern ? "@modelcontextprotocol/client" : "@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } =
    await import(modern ? "@modelcontextprotocol/client/stdio" : "@modelcontextprotocol/sdk/client/stdio.js");

const client = new Client({ name: "test", version: "1" },
                          modern ? { versionNegotiation: { mode: { pin: "2026-07-28" } } } : {});
const errors = [];
client.onerror = error => {
    // The older client handles a response before the notifications that were read along with it.
    if (modern || !error.message.includes("progress notification for an unknown token")) errors.push(String(error));
};
await client.connect(new StdioClientTransport({ command, args, env: process.env }));

const options = { timeout: 170_000, onprogress() {} };
const { tools } = await client.listTools({}, options);
const results = await Promise.all(JSON.parse(calls).map(
    call => modern ? client.callTool(call, options) : client.callTool(call, undefined, options)));
console.log(JSON.stringify({ tools, results, errors }));
await client.close();
