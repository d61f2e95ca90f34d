// Runs nginx on loopback with the configuration that docs/deploy.md gives.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LAN_HOST, findProgram, freePort } from "./programs.mjs";

function configuration(folder, port, upstream, readTimeout) {
  const page = readFileSync(new URL("../../docs/deploy.md", import.meta.url), "utf8");
  let server = /```nginx\n(.*?)```/s.exec(page)[1].replace(/proxy_read_timeout .*?;/g, "");
  for (const [documented, local] of [
    ["listen 443 ssl;", `listen 127.0.0.1:${port} ssl;`],
    ["/etc/ssl/adivina", folder],
    ["127.0.0.1:8080", upstream],
  ]) {
    assert(server.includes(documented), `docs/deploy.md no longer says ${documented}`);
    server = server.replaceAll(documented, local);
  }
  // One process with all its files in the folder runs the same as root or not.
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder}/${kind};`,
  );
  return `daemon off; master_process off; pid ${folder}/pid; error_log stderr notice; events {}
    http { access_log off; proxy_read_timeout ${readTimeout}; ${temporary.join(" ")} ${server} }`;
}

export async function startNginx(upstream, { readTimeout }) {
  const folder = mkdtempSync(join(tmpdir(), "adivina-nginx-"));
  const certificate = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${LAN_HOST} -keyout privkey.pem -out fullchain.pem`;
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "pipe" });
  const port = await freePort();
  writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, upstream, readTimeout));

  const child = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  process.once("exit", () => child.kill("SIGKILL"));
  const closed = once(child, "close");
  await new Promise((resolve, reject) => {
    let log = "";
    // nginx reports its limit on open files once it has bound its ports.
    child.stderr.on("data", (chunk) => (log += chunk).includes("getrlimit") && resolve());
    closed.then(() => reject(new Error(`nginx did not start:\n${log}`)), reject);
  });

  async function stop() {
    child.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
  return { port, stop };
}
