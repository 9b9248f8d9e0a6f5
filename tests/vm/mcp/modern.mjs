// An official server that speaks both generations, and says which it is speaking.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

serveStdio(({ era }) => {
    const server = new McpServer({ name: "modern", version: "1" });
    server.registerTool("era", { description: "Names the generation" }, () => ({ content: [{ type: "text", text: era }] }));
    return server;
});
