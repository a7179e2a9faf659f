// Opened from disk, a page may load no module and cannot see into its frame. The game needs neither.
if (location.protocol === "file:") {
  location.replace(`game.html${location.search}${location.hash}`);
}
