// A page's connection, for a test to tamper with.

export const SOCKET = /\/ws(\?|$)/;

/** Lets a page load, but for as long as `isCut` holds, neither its socket nor its check on the server gets through. */
export async function cutOff(page, isCut = () => true) {
  await page.routeWebSocket(SOCKET, (socket) => (isCut() ? socket.close() : socket.connectToServer()));
  await page.route("**/", (route) =>
    isCut() && route.request().method() === "HEAD" ? route.abort() : route.continue(),
  );
}

/** Stands between a page and the server. Set `up` or `down` to change frames, or to lose them with `null`. */
export function wire() {
  const line = {
    up: (frame) => frame,
    down: (frame) => frame,
    prepare: (page) =>
      page.routeWebSocket(SOCKET, (client) => {
        const server = client.connectToServer();
        const relay = (direction, to) => (text) => {
          const frame = line.socket === client && line[direction](JSON.parse(text));
          if (frame) to.send(JSON.stringify(frame));
        };
        client.onMessage(relay("up", server));
        server.onMessage(relay("down", client));
        Object.assign(line, { socket: client, server });
      }),
    /** Stops all traffic on the current socket, with no close. */
    silence: () => (line.socket = null),
    /** Closes the socket in place of passing on the first frame of a type. */
    cutAt(direction, type) {
      line[direction] = (frame) => {
        if (frame.type !== type) return frame;
        line[direction] = (next) => next;
        line.socket.close();
        line.silence();
        return null;
      };
    },
  };
  return line;
}
