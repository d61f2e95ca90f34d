// Tells a browser that is too old so, in place of a blank page. Any browser must be able to read
// this file, so it is ES5 and no module.

(function () {
  // This came with Safari 15.4 and Chrome 100. Firefox had it earlier, and `toSorted` from 115.
  var isRecent = "AbortSignal" in window && "throwIfAborted" in AbortSignal.prototype;
  var isFirefox = "mozInnerScreenX" in window;
  if (isRecent && (!isFirefox || "toSorted" in [])) return;
  var app = document.getElementById("app");
  if (app) document.body.removeChild(app);
  var notice = document.getElementById("too-old");
  if (notice) notice.removeAttribute("hidden");
})();
