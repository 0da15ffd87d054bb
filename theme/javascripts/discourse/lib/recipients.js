/**
 * Whether a PM goes to the host account.
 *
 * A new PM has `recipients`, its usernames joined by commas. A reply has `members`, the users
 * of its topic. A public post has neither.
 */
export function goesToHost(hostUsername, recipients, members) {
  const plain = (username) => username.trim().replace(/^@/, "").toLowerCase();
  const usernames = recipients ? recipients.split(",") : members?.map((user) => user.username);
  return usernames?.map(plain).includes(plain(hostUsername)) ?? false;
}

/**
 * The longest post that a PM takes, or null where no limit is known.
 *
 * The daemon ends the external id of each posting PM with its game's limit. Unlike a title, an
 * external id cannot be reworded, and unlike the first post it is loaded with every page.
 */
export function limitOf(externalId) {
  const digits = externalId?.match(/-limit-(\d+)$/)?.[1];
  return digits ? Number(digits) : null;
}

/** Whether a PM to the host account can hold a post: a posting PM, or one that a player starts. */
export function takesPosts(externalId) {
  return !externalId || limitOf(externalId) !== null;
}
