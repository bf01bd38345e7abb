// A script of its own, in syntax that any browser reads, for those that cannot even parse boot.js.
if (!window.churchill) {
  document.documentElement.setAttribute("data-state", "failed");
  document.getElementById("loading-text").textContent = "The game could not start. This browser is too old.";
  document.getElementById("loading-bar").hidden = true;
  document.getElementById("retry").hidden = false;
  document.getElementById("retry").onclick = function () {
    location.reload();
  };
}
