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
