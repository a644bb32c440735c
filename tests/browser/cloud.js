// The script of the stand-in for Community Cloud.

document.querySelector("iframe").src = `/~/+${location.pathname}${location.search}`;
// It learns the app's address only from these messages.
addEventListener("message", ({ data }) => {
  if (data.stCommVersion !== 1) return;
  const url = new URL(location.href);
  if (data.type === "SET_QUERY_PARAM") url.search = data.queryParams;
  if (data.type === "SET_CURRENT_PAGE_NAME") url.pathname = data.currentPageName;
  if (url.href !== location.href) history.replaceState({}, "", url);
});
