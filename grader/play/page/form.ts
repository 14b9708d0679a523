import type { Setting } from "../../jest/simulation";
import type { Setup } from "../messages";
import { byId, element } from "./dom";

/** Adds a control for each setting. Returns a function that reads their values, or undefined if one is invalid. */
export function buildForm({ settings, values }: Setup, onChange: () => void): () => object | undefined {
  const form = byId<HTMLFormElement>("settings");
  for (const [name, setting] of Object.entries(settings)) {
    const control = Object.assign(controlFor(setting), { name, value: String(values[name]), required: true });
    form.append(element("label", setting.label, control));
  }
  form.addEventListener("change", onChange);
  form.addEventListener("submit", (event) => event.preventDefault());
  return () => (form.reportValidity() ? Object.fromEntries(new FormData(form)) : undefined);
}

/** Gives the settings and the speed the values that they had before the page was reloaded. */
export function rememberControls(): void {
  for (const control of document.querySelectorAll<HTMLInputElement>("input, select")) {
    const key = `${location.pathname} ${control.name}`;
    control.value = sessionStorage.getItem(key) ?? control.value;
    control.addEventListener("input", () => {
      if (control.validity.valid) sessionStorage.setItem(key, control.value);
    });
  }
}

function controlFor(setting: Setting): HTMLElement {
  if ("choices" in setting)
    return element("select", ...setting.choices.map((choice) => element("option", choice)));
  const { min, max, step = 1 } = setting;
  return Object.assign(element("input"), { type: "number", min, max, step });
}
