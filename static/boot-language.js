// Chooses the player's language and loads its catalogue. It comes first in the page, in syntax that any
// browser reads, because boot-guard.js needs it. The build supplies LANGUAGES: each one's name and address.

var LANGUAGE_KEY = "churchill.language";
var pageLanguage = { code: "en", json: "", messages: {} }; // `json` is the whole catalogue, for Python.

function tr(message, slots) {
  return (pageLanguage.messages[message] || [message])[0].replace(/\{(\w+)(?::[\w-]+)?\}/g, function (_, name) {
    return slots[name];
  });
}

// The one chosen in Settings, or else the first in the browser's list that we have, whatever its region.
function wantedLanguage() {
  var wanted = [].concat(navigator.languages || [], navigator.language || []);
  try {
    wanted.unshift(localStorage.getItem(LANGUAGE_KEY) || "");
  } catch (error) {
    // Storage is forbidden, so nothing was chosen.
  }
  var codes = Object.keys(LANGUAGES);
  var withoutRegion = function (tag) {
    return tag.toLowerCase().split(/[-_]/)[0];
  };
  for (var i = 0; i < wanted.length; i++) {
    var code = codes[codes.indexOf(wanted[i])] || codes[codes.map(withoutRegion).indexOf(withoutRegion(wanted[i]))];
    if (code) return code;
  }
  return "en";
}

// The page's language with the player's region, such as "de-CH": it settles numbers, dates and the week.
function pageLocale() {
  var language = pageLanguage.code.split("-")[0];
  try {
    var first = new Intl.Locale(navigator.language);
    var named = navigator.languages.find(function (tag) {
      return tag.startsWith(first.language + "-");
    });
    return new Intl.Locale(language, { region: new Intl.Locale(named || first).maximize().region }).toString();
  } catch (error) {
    return pageLanguage.code; // The system's locale is no language tag, such as "en_US@posix".
  }
}

// Calls `done` once: with a value for `pageLanguage`, or with null if the catalogue cannot be had.
function loadLanguage(code, done) {
  var PATIENCE_MS = 15000;
  if (code === "en") return done({ code: code, json: "", messages: {} });
  var finish = function (loaded) {
    var tell = done;
    done = null;
    if (tell) tell(loaded);
  };
  var giveUp = finish.bind(null, null);
  var parse = function (json) {
    return { code: code, json: json, messages: JSON.parse(json).messages };
  };
  try {
    readCatalogue(code).then(parse).then(finish, giveUp);
    setTimeout(giveUp, PATIENCE_MS);
  } catch (error) {
    giveUp();
  }
}

function readCatalogue(code) {
  var language = LANGUAGES[code];
  if (language.url) {
    return fetch(language.url, { integrity: language.integrity }).then(function (response) {
      return response.text();
    });
  }
  var bytes = Uint8Array.from(atob(document.getElementById("language-" + code).textContent), function (character) {
    return character.charCodeAt(0);
  });
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

// Runs an action once the page's first language has loaded, or has failed to and left English.
var withLanguage = (function () {
  var waiting = [];
  var isLoaded = false;
  var start = function (loaded) {
    pageLanguage = loaded || pageLanguage;
    document.documentElement.lang = pageLanguage.code;
    isLoaded = true;
    while (waiting.length) waiting.shift()();
  };
  return function (action) {
    if (isLoaded) action();
    else if (waiting.push(action) === 1) loadLanguage(wantedLanguage(), start);
  };
})();

// The hosted page can fetch it at once. The one file holds it further down.
if (document.documentElement.getAttribute("data-form") === "site") withLanguage(function () {});
