// The server's address, for someone who has to type it.

/**
 * A browser that is given a bare address tries plain HTTP too, so the scheme can go.
 * @param {string} invite
 */
export function shortAddress(invite) {
  return invite.replace(/^https?:\/\/|\/?\?.*$/g, "");
}
