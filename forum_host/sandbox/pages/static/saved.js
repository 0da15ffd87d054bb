// With no server to do it, the saved page applies `?username_filters=` itself.

const filters = new URLSearchParams(location.search).get("username_filters");
if (filters) {
  const names = filters.toLowerCase().split(",");
  for (const post of document.querySelectorAll("[data-author]:not(#post-1)")) {
    post.hidden = !names.includes(post.dataset.author.toLowerCase());
  }
  document.querySelector("#filter b").textContent = filters;
  document.querySelector("#filter").hidden = false;
}
