// A Mini App in a frame, spoken to as Telegram Web does: by messages of JSON.

const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#f0f2f4",
    text_color: "#000000",
    hint_color: "#707579",
    button_color: "#2481cc",
    button_text_color: "#ffffff",
  },
  dark: {
    bg_color: "#17212b",
    secondary_bg_color: "#232e3c",
    text_color: "#f5f5f5",
    hint_color: "#93a3b3",
    button_color: "#3a76b4",
    button_text_color: "#ffffff",
  },
};
// A phone with a home bar, which the app must keep clear of.
const SAFE_AREA = { top: 0, right: 0, bottom: 12, left: 0 };
const NO_INSETS = { top: 0, right: 0, bottom: 0, left: 0 };

const panel = /** @type {HTMLElement} */ (document.getElementById("mini-app"));
const haptic = /** @type {HTMLElement} */ (document.getElementById("haptic"));
const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {HTMLIFrameElement | undefined} */
let frame;
let storageKey = "";

/**
 * @param {number} player
 * @param {string} url
 */
export function openMiniApp(player, url) {
  sessionStorage.setItem(`app/${player}`, url);
  showMiniAppOf(player);
}

/**
 * Each player keeps their own open, across a reload too.
 * @param {number} player
 */
export function showMiniAppOf(player) {
  storageKey = `app/${player}`;
  const url = sessionStorage.getItem(storageKey);
  remove();
  if (!url) return;
  frame = document.createElement("iframe");
  frame.title = "Mini App";
  frame.sandbox.add("allow-scripts", "allow-same-origin");
  frame.src = `${url}&tgWebAppThemeParams=${encodeURIComponent(JSON.stringify(theme()))}`;
  panel.append(frame);
  panel.hidden = false;
}

function remove() {
  frame?.remove();
  frame = undefined;
  panel.hidden = true;
  haptic.textContent = "";
}

function close() {
  sessionStorage.removeItem(storageKey);
  remove();
}

function theme() {
  const chosen = document.documentElement.dataset.theme;
  return (chosen ? chosen === "dark" : systemDark.matches) ? THEMES.dark : THEMES.light;
}

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function tell(eventType, eventData) {
  frame?.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), new URL(frame.src).origin);
}

function tellTheme() {
  tell("theme_changed", { theme_params: theme() });
}

addEventListener("message", (event) => {
  if (!frame || event.source !== frame.contentWindow) return;
  const { eventType, eventData } = JSON.parse(event.data);
  if (eventType === "web_app_close") close();
  if (eventType === "web_app_request_theme") tellTheme();
  if (eventType === "web_app_request_safe_area") tell("safe_area_changed", SAFE_AREA);
  if (eventType === "web_app_request_content_safe_area") tell("content_safe_area_changed", NO_INSETS);
  if (eventType === "web_app_trigger_haptic_feedback") {
    haptic.textContent = `📳 ${eventData.impact_style ?? eventData.notification_type ?? "tick"}`;
  }
});
document.getElementById("close-mini-app")?.addEventListener("click", close);
systemDark.addEventListener("change", tellTheme);
new MutationObserver(tellTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
