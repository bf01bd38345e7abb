// Speaks when the page cannot be trusted to: it was cut short, the browser is too old for it, or Python has
// crashed. So this comes at the very top, apart from the other scripts, in syntax that any browser reads.

// Replaces the page with a message and a button that reloads. It needs none of our style sheets.
function showPlainMessage(text, buttonText) {
  var body = (document.body = document.body || document.createElement("body"));
  var box = document.getElementById("loading");
  if (box) box.parentNode.removeChild(box);
  for (var i = 0; i < body.children.length; i++) {
    if (body.children[i].open && body.children[i].close) body.children[i].close(); // A dialog would make the rest inert.
    body.children[i].style.setProperty("display", "none", "important");
  }
  box = body.appendChild(document.createElement("div"));
  box.id = "loading";
  box.setAttribute("role", "alert");
  box.style.cssText =
    "display:block; position:fixed; top:0; right:0; bottom:0; left:0; overflow:auto; margin:0; padding:20vh 24px 0;" +
    "background:#14342a; color:#f3ecda; font-size:18px; text-align:center";
  var words = box.appendChild(document.createElement("p"));
  words.style.cssText = "margin:0 auto 24px; max-width:32em; color:inherit";
  words.textContent = text;
  var button = box.appendChild(document.createElement("button"));
  button.style.cssText = "padding:10px 24px; border:0; background:#d9b45f; color:#1b1608";
  button.textContent = buttonText;
  button.onclick = function () {
    location.reload();
  };
  document.documentElement.setAttribute("data-state", "failed");
}

// `cause` is a function that gives the words, since the language may still be on its way.
function showCannotStart(cause) {
  withLanguage(function () {
    showPlainMessage(tr("The game could not start. {cause}", { cause: cause() }), tr("Retry"));
  });
}

function showTooOld(feature) {
  showCannotStart(function () {
    return tr(
      "This browser is too old, or has a feature turned off ({feature}). The game needs Chrome 112, Firefox 128, Safari 16.4 or later.",
      { feature: feature }
    );
  });
}

function cutShort() {
  return document.documentElement.getAttribute("data-form") === "file"
    ? tr("This file is cut short. Download it again.")
    : tr("The page was cut short on its way here.");
}

(function () {
  var STALL_SECONDS = 10;

  document.addEventListener("readystatechange", function () {
    if (window.churchill) return;
    if (document.getElementById("page-end")) showTooOld("JavaScript");
    else showCannotStart(cutShort);
  });

  // When the connection drops in mid-page, Chromium sends no event at all.
  var arrived = 0;
  var quietSeconds = 0;
  var watchdog = setInterval(function () {
    if (window.churchill || document.readyState !== "loading") return clearInterval(watchdog);
    var before = arrived;
    arrived = document.documentElement.innerHTML.length;
    quietSeconds = arrived === before ? quietSeconds + 1 : 0;
    if (quietSeconds < STALL_SECONDS) return;
    clearInterval(watchdog);
    window.stop();
    showCannotStart(cutShort);
  }, 1000);
})();
